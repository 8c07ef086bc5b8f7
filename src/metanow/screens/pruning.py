"""Templates cut down to their live regions, which is all that a push needs of a page.

`regions/x.html` is `x.html` without what it writes outside `{% call live(…) %}`. Its statements
still run, and whatever it extends or includes there is cut down in the same way. Each region is
handed to `Regions.meet` with the value of every name in it, so it is rendered only if one differs.
"""

from collections.abc import Iterator

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame

PRUNED = "regions/"


class PruningCompiler(CodeGenerator):
    @property
    def _is_pruning(self) -> bool:
        return (self.name or "").startswith(PRUNED)

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        if self._is_pruning:
            node.body = list(_pruned(node.body))
            node.set_environment(self.environment)
        super().visit_Template(node, frame)

    def visit_CallBlock(self, node: nodes.CallBlock, frame: Frame) -> None:  # noqa: N802
        if not (self._is_pruning and _is_region(node)):
            super().visit_CallBlock(node, frame)
            return
        if node.find(nodes.Block):
            self.fail("A live region may hold no block: its names are not known.", node.lineno)
        # A name is a local of the code that Jinja has written so far, or else is in the context.
        live, *values = (
            frame.symbols.find_ref(name) or f"resolve({name!r})"
            for name in ("live", *sorted(_names(node)))
        )
        region, source = node.call.args[0].as_const(), f"{self.name}:{node.lineno}"
        self.macro_body(node, frame)  # This writes a function called `macro`.
        self.writeline(f"{live}.meet({region!r}, ({source!r}, {', '.join(values)}), macro)", node)


def _pruned(body: list[nodes.Node]) -> Iterator[nodes.Node]:
    for node in body:
        match node:
            case nodes.Output() if "super" not in _names(node):
                continue
            case nodes.CallBlock() if "live" not in _names(node):
                continue
            case nodes.Include() if "live" not in _names(node):
                continue
            case nodes.Extends() | nodes.Include():
                node.template = nodes.Add(nodes.Const(PRUNED), node.template)
            case nodes.If():
                for branch in (node, *node.elif_):
                    branch.body = list(_pruned(branch.body))
                node.else_ = list(_pruned(node.else_))
                if not (node.body or node.elif_ or node.else_):
                    continue
            case nodes.Block() | nodes.For() | nodes.With():
                node.body = list(_pruned(node.body))
        yield node


def _is_region(node: nodes.CallBlock) -> bool:
    return isinstance(node.call.node, nodes.Name) and node.call.node.name == "live"


def _names(node: nodes.Node) -> set[str]:
    """Return every name in the node, and in the templates that it includes."""
    names, templates = {found.name for found in node.find_all(nodes.Name)}, node.environment
    assert templates
    assert templates.loader
    for part in (node, *node.find_all(nodes.Include)):
        if isinstance(part, nodes.Include):
            source, *_ = templates.loader.get_source(templates, part.template.as_const())
            names |= _names(templates.parse(source))
    return names
