"""The rules pages as trees of data, so that paper and screen cannot drift apart."""

from collections.abc import Collection
from typing import TypedDict

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from katabasis.content import rules_page


class Node(TypedDict):
    type: str
    tag: str
    text: str
    children: list["Node"]


def rules_tree(name: str, without: Collection[str] = ()) -> list[Node]:
    """A page's blocks, less its title and any sections with these headings."""
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(rules_page(name) or "")
    blocks, wanted = [], True
    for block in SyntaxTreeNode(tokens).children[1:]:
        if block.tag == "h2":
            wanted = block.children[0].content not in without
        if wanted:
            blocks.append(_node(block))
    return blocks


def _node(node: SyntaxTreeNode) -> Node:
    children = [_node(child) for child in node.children]
    return Node(type=node.type, tag=node.tag, text="" if children else node.content, children=children)
