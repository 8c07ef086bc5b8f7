"""A story's beginning and its ending at the command line."""

from pathlib import Path

from metanow.campaign.command import Reply
from metanow.campaign.story import beginning, bonds, ending
from metanow.cli.finding import campaign_argument
from metanow.cli.lines import line_command
from metanow.cli.output import heading, say, table
from metanow.cli.playing import ask
from metanow.cli.shell import group


@group("arc", example="metanow arc show ferry")
def arc() -> None:
    """Set a story up, keep its bonds and questions, and bring it to an end."""


@arc.command("show", example="metanow arc show ferry", sends="ask arc")
@campaign_argument
def show(campaign: Path) -> None:
    """Show the story's bonds, questions and epilogues."""
    ask(campaign, "arc", _show)


def _show(reply: Reply) -> None:
    say(f"Story {reply['story']}: {reply['stage'].replace('_', ' ')}.")
    heading("Bonds")
    say(" ".join(reply["bond_questions"]), indent=2)
    if named := reply["bonds"]:
        rows = ((it["who"], it["to"], it["standing"].replace("_", " "), it["why"]) for it in named)
        table(("Dreamer", "Bond", "It is", "Why"), rows)
    if asked := reply["questions"]:
        heading("The story asks")
        table(("Id", "Question", "Answer"), ((it["id"], it["text"], it["answer"]) for it in asked))
    if reply["stage"] == "setting_up" and reply["suggestions"]:
        heading("It might ask")
        for text in reply["suggestions"]:
            say(text, indent=2)
    if reply["hanging"]:
        heading(f"Open questions that a bond hangs on: {', '.join(reply['hanging'])}")
    for who, text in reply["epilogues"].items():
        heading(f"The epilogue of {who}")
        say(text, indent=2)


for name, shape, arguments, rest in (
    ("guide", beginning.SetBeginning, "", 'ferry --suggestions "Who swims?"'),
    ("opening", beginning.SetOpening, "", "ferry --example heist"),
    ("bond", bonds.SetBond, "who to", 'sallow Ana Wren --why "I taught her to swim."'),
    ("remove-bond", bonds.RemoveBond, "who", "sallow Ana"),
    ("ask", beginning.AddStoryQuestion, "text", "ferry Does Wick reach the shore?"),
    ("remove-question", beginning.RemoveStoryQuestion, "question", "ferry q1"),
    ("begin", beginning.BeginStory, "", "ferry"),
    ("reveal", bonds.RevealBond, "who", "sallow Ana"),
    ("share", bonds.ShareBond, "who", "sallow Ana"),
    ("end", ending.BeginEnding, "", "ferry"),
    ("leave-to-dice", ending.LeaveToDice, "", "sallow"),
    ("play-on", ending.ResumeStory, "", "ferry"),
    ("answer", ending.SettleStoryQuestion, "question answer", "ferry q1 He floats on the cello."),
    ("epilogue", ending.WriteEpilogue, "who text", "ferry Ana I keep the lighthouse now."),
    ("close", ending.CloseStory, "", "ferry"),
):
    arc.add_command(line_command(name, shape, arguments, example=f"metanow arc {name} {rest}"))
