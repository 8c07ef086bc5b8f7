"""The grammar of typed dates, in the order that text passes through it.

`names` turns a calendar's own names into marks. `surroundings` peels off the small words of
`vocabulary`, and `forms` takes apart what is left. `placing` checks the parts against the calendar,
and `ranges` lets two dates share parts. A new way of writing a date is one more of the `forms`.
"""
