def world(table, date, **fields):
    return {it["id"]: it["text"] for it in table.ask("world", date=date, **fields)["events"]}


def questions(table):
    return [(it["event"], it["state"]) for it in table.ask("state")["questions"]]


def found(table, **fields):
    return [it["id"] for it in table.ask("events", **fields)["events"]]
