"""Tables of typed dates."""


def rows(table):
    """Return a pair for each form in lines like `form; form => what they give`."""
    lines = (line.split(" => ") for line in table.strip().splitlines())
    return [(typed, right) for forms, right in lines for typed in forms.split("; ")]
