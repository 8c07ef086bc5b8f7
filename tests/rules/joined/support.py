from tests.rules.dream.support import DreamTable

EVENTS = [
    {"id": "spark", "date": "1950-06-01", "title": "The spark", "key": False},
    {"id": "fire", "date": "1950-06-03", "title": "The fire", "causes": ["spark"], "key": False},
    {"id": "ruin", "date": "1950-06-20", "title": "The ruin", "causes": ["fire"], "key": False},
]


def sheet(name, **more):
    return {"name": name, "foresight": 4, "selfhood": 3, "empathy": 3, **more}


class JoinedTable(DreamTable):
    @property
    def round(self):
        return self.ask("round")

    @property
    def places(self):
        return {who["name"]: who["date"] for who in self.timescape["travellers"]}

    @property
    def questions(self):
        return [(it["event"], it["state"]) for it in self.ask("state")["questions"]]

    def world(self, date):
        return [event["text"] for event in self.ask("world", date=date)["events"]]

    def travel(self, to, who="Ana", *coming):
        self.do("journey", who=who, to=to)
        self.do("table_agrees", coming=list(coming))
        self.do("go", who=who)

    def send_as(self, name, verb, /, **fields):
        """Send a command from that dreamer's seat."""
        return self.campaign.send({"do": verb, **fields}, self.seat(name))

    def send_a_change(self):
        """Have Ana undo the spark and leave for the present. Her wave then runs free."""
        self.travel("1950-06-01")
        self.roll(2, text="It rains.", rewrites="spark")
        self.travel("present")

    def raise_a_question(self):
        self.send_a_change()
        self.do("next_day")

    def lose_dreams(self, *texts):
        """Have Bo dream in the path of Ana's change, and let it break over him."""
        self.travel("1950-06-02", "Bo")
        for text in texts:
            self.roll(2, who="Bo", text=text)
        self.send_a_change()
        self.do("next_day")
