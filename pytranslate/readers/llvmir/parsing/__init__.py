"""Runs `grammar/llvmir.lark`. A function `on_<rule>` is the action of that rule."""
