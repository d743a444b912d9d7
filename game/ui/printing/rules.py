"""A game's pages of rules: its chapter of the rulebook, less whatever is about the screen."""

from collections.abc import Mapping, Sequence

from game.rules.charts import Chart
from game.rules.info import GameInfo
from game.rules.log_text import listed
from game.rules.mods.mod import in_force
from game.ui.kit.rulebook import rulebook
from game.ui.printing import prose
from game.ui.printing.lettering import Type
from game.ui.printing.page import Leaf
from game.ui.printing.paper import Paper

_SQUEEZE = 1.6
"""A table that is up to so much wider than a column wraps to fit it."""
_CREDIT = "{credit}. Munera is not affiliated with its makers, and the words are our own."
_MARKS = "† marks a house rule, where the published game is silent."
_MODDED = (
    "This copy is changed by {mods}. The tables, sheets and cards follow the change. Where a"
    " sentence of the rules gives another number, they overrule it."
)
_CUTTING = (
    "Cut out the pieces on the last pages. Fold a standee along its dashed lines into a tent, and"
    " glue its two feet one on the other."
)


def rule_pages(
    info: GameInfo,
    paper: Paper,
    set_up: Sequence[str],
    topics: Sequence[str],
    tables: Mapping[str, Chart],
) -> list[Leaf]:
    """The paragraphs of `set_up`, the topics with those ids, and then the tables by title."""
    width, style = prose.column_width(paper, 2), Type(2.95)
    mods = listed([mod.name for mod in in_force()])
    opening = [info.hook, f"{_CREDIT.format(credit=info.credit)} {_MARKS}"]
    opening += [_MODDED.format(mods=mods)] * bool(mods)
    by_id = {topic.id: topic for topic in rulebook(info.id).topics}
    sections = {"Setting up": [*set_up, _CUTTING]} | {
        topic.title: [*topic.rules, *(f"† {rule}" for rule in topic.house_rules)]
        for topic in map(by_id.__getitem__, topics)
    }
    text = [
        prose.heading(info.name, width, 8),
        *(prose.paragraph(p, width, style) for p in opening),
    ]
    for name, paragraphs in sections.items():
        text += [
            prose.heading(name, width),
            *(prose.paragraph(p, width, style) for p in paragraphs),
        ]
    wide: list[prose.Strip] = []
    for name, chart in tables.items():
        is_narrow = len(chart.columns) <= 2 or prose.natural_width(chart, style) < _SQUEEZE * width
        strips, room = (text, width) if is_narrow else (wide, paper.body.width)
        strips += [prose.heading(name, room), *prose.table(chart, room, style)]
        strips += [prose.paragraph(chart.note, room, style)] * chart.all_ours
    pages = prose.flowed("Rules", text, paper, 2)
    return pages + prose.flowed("Tables", wide, paper) if wide else pages


def numbers_chart(numbers: Mapping[str, object]) -> Chart:
    """Those that the rulebook gives only in sentences, which follow no mod."""
    return Chart(("Rule", "Number"), tuple((name, str(value)) for name, value in numbers.items()))
