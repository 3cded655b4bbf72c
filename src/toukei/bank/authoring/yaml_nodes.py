"""Where each key and value stands in a template's file, for changing one and leaving the rest as typed."""

import yaml

from toukei.bank.loading.yaml_parser import LOADER, parse_tree


def root_node(source: str, file: str) -> yaml.Node:
    """The file's one document. If it is not YAML as a template may be, its fault is raised."""
    parse_tree(source, file)
    documents: list[yaml.Node] = list(yaml.compose_all(source, LOADER))
    return next(document for document in documents if document.value != "")
