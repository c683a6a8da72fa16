"""Random GLSL compute shaders that nest every kind of branch, and always end."""

import random

_START = """#version 450
layout(local_size_x = 8) in;
layout(std430, binding = 0) buffer Words { uint n[]; } w;
void main() {
uint i = gl_GlobalInvocationID.x, a = w.n[i], b = w.n[i + 8u], c = i;
"""
_END = "w.n[i + 32u] = a; w.n[i + 40u] = b ^ c;"


class _Shader:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.loops = 0

    def value(self):
        return self.random.choice(["a", "b", "c", "w.n[i + 16u]", "w.n[(c & 1u) * 8u + i]"])

    def condition(self):
        pick = self.random.randrange
        simple = f"{self.value()} % {pick(2, 5)}u {self.random.choice(['==', '!='])} {pick(2)}u"
        return simple if pick(4) else f"({simple} {'&&' if pick(2) else '||'} {self.condition()})"

    def block(self, depth, exits):
        lines = [self.statement(depth, exits) for _ in range(self.random.randrange(3))]
        if exits and self.random.random() < 0.4:
            lines.append(self.random.choice([*exits * 3, _END + " return;"]))
        return "{\n" + "\n".join(lines) + "\n}"

    def loop(self, depth):
        self.loops += 1
        k, body = f"k{self.loops}", self.block(depth, ["break;", "continue;"])
        step = f"{self.condition()} ? 1u : w.n[i] % 2u + 1u"
        return self.random.choice(
            [
                f"for (uint {k} = 0u; {k} < 3u; {k}++) {body}",
                f"for (uint {k} = 0u; {k} < 4u; {k} += {step}) {body}",
                f"uint {k} = 0u; do {body} while (++{k} < 3u && {self.condition()});",
                f"uint {k} = 0u; do {body} while (++{k} < 3u);",
                f"uint {k} = 0u; while (true) {{ if (++{k} > 3u) break; {body} }}",
            ]
        )

    def statement(self, depth, exits):
        kind = self.random.randrange(7) if depth else 0
        if kind < 2:
            target = self.random.choice(["a", "b", "c", "w.n[i + 16u]"])
            return f"{target} = {self.value()} * 3u + {self.value()} + {self.random.randrange(9)}u;"
        if kind < 5:
            otherwise = f" else {self.block(depth - 1, exits)}" if kind == 4 else ""
            return f"if ({self.condition()}) {self.block(depth - 1, exits)}{otherwise}"
        if kind == 5:
            return self.loop(depth - 1)
        labels = self.random.sample(["case 0u", "case 1u", "case 2u: case 3u", "default"], 3)
        cases = [f"{label}: {self.block(depth - 1, [*exits, 'break;'])}" for label in labels]
        return f"switch ({self.value()} % 5u) {{\n" + "\n".join(cases) + "\n}"


def random_shader(seed):
    """It reads and writes 64 words at binding 0."""
    shader = _Shader(seed)
    return _START + shader.loop(4) + shader.statement(4, []) + shader.loop(3) + _END + "\n}\n"
