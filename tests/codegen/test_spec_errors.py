"""Each mistake in a spec gets its file, line, cause and a suggestion."""

import pytest

from tests.codegen.support import errors_of, own, write_spec

FLOATING = "dtypes: floating"
REAL = "dtypes: real"
SCALED = "(Tensor self, Scalar? scale) -> Tensor"
WITH_DIM = "(Tensor self, int dim) -> Tensor"
WITH_MODE = "(Tensor self, str mode) -> Tensor"
VIEW = "(Tensor(a) self) -> Tensor(a)"


def bound(*lines):
    return "- op: f\n" + "".join(f"  {line}\n" for line in lines)


def expr(text, dtypes=FLOATING, **options):
    return own(dtypes, f"expr: {text}", **options)


def let(text):
    return own("copy: self", "let:", f"  x: {text}", "check: {x == x: no}")


# The entry, then the line, part of the cause and part of the hint of its one error.
MISTAKES = [
    # Structure.
    (own(FLOATING, "expr: self", "promte: floating"), 7, "unknown key 'promte'", "'promote'?"),
    (own(FLOATING, "expr: self", "expr: -self"), 7, "duplicate key 'expr'", "line 6"),
    (own(FLOATING), 3, "no computation", "expr, "),
    (own(FLOATING, "expr: self", "copy: self"), 7, "both 'expr' and 'copy'", "one computation"),
    (own("expr: self"), 3, "'dtypes' is missing", "dtypes: floating"),
    (expr("self", "dtypes: float"), 5, "unknown dtype 'float'", "floating"),
    (expr("self", "dtypes: all"), 5, "complex", "dtypes: real"),
    (own("copy: self", "numbers: exact"), 6, "no use for 'numbers'", "remove"),
    (own("copy: self", "promote: floating"), 6, "does not promote", "remove"),
    (own(FLOATING, "expr: self", "numbers: round"), 7, "cannot be 'round'", "'rounded'?"),
    (own(FLOATING, "expr: self", "masks: [slef]"), 7, "not a tensor", "'self'?"),
    ("- relu\n", 3, "must be a mapping", "key: value"),
    ("- doc: Nameless.\n", 3, "'op' is missing", "op: relu"),
    (expr("self", op="Twice"), 3, "cannot name an operator", "a-z"),
    (expr("self", op="delete"), 4, "taken in C++", "another name"),
    (expr("self") + expr("self"), 7, "defined twice", "topic.yaml:3"),
    (bound("view: {}", "signature:", f"- f.one{VIEW}", f"- f.two{VIEW}"), 7, "cannot tell", "name"),
    # Signatures and bindings.
    (bound(FLOATING, "expr: self"), 3, "has no signature", "signature: f("),
    (expr("self", signature="(Tensor self)"), 4, "not a signature", "schema"),
    (expr("self", signature="2(Tensor self) -> Tensor"), 4, "not that of 'f'", "`f(`"),
    (expr("self", signature="(Tensor self) -> int"), 4, "returns int", "use `compose`"),
    (expr("self", signature="(Tensor self) -> (Tensor, int)"), 4, "these results", "Tensor[]"),
    (own("compose: self", signature="(Tensor self) -> int"), 5, "expected int", "types"),
    (bound("compose: self", "aten: [relu.default, _local_scalar_dense.default]"),
     5, "returns Scalar and aten.relu.default Tensor", "own entry"),
    (expr("self", signature="(Tensor(a!) self) -> Tensor"), 4, "cannot be written", "ends in _"),
    (expr("self", signature="(Tensor self, Device[] on) -> Tensor"), 4, "not supported", "types"),
    (expr("self", signature=WITH_DIM), 4, "never uses its parameter 'dim'", "ignore: [dim]"),
    (expr("self", signature=VIEW), 4, "returns a view", "use `view`"),
    (own("view: {offset: 0}"), 4, "does not return a view", "Tensor(a)"),
    (expr("self", signature="(Tensor self) -> (Tensor, Tensor)"), 6, "expected 2", "each result"),
    (bound(FLOATING, "expr: self", "aten: [relu]"), 6, "not in the catalogue", "relu.default"),
    (bound(FLOATING, "expr: self", "aten: [relu.out]"), 6, "derived", "returns its result"),
    (bound(FLOATING, "reduce: sum", "aten: [relu_.default]"), 6, "works in place", "new tensor"),
    (bound(FLOATING, "expr: self", "aten: [relu.default, var_mean.default]"),
     6, "2 results", "own entry"),
    (bound(FLOATING, "expr: self", "aten: [relu.default]", "phi: {relu: {self: y}}"),
     7, "unknown name 'y'", "x"),
    (bound(FLOATING, "expr: self", "aten: [relu.default]", "phi: {relu: {self: x, slope: 1}}"),
     7, "no use for 'slope'", "self"),
    (bound(FLOATING, "expr: self", "aten: [relu.default]", "phi: {relu: {ignore: x}}"),
     7, "does not supply 'self'", "self: expression"),
    (bound(FLOATING, "expr: self", "aten: {gelu.default: {ignore: [approximate, aproximate]}}"),
     6, "no parameter 'aproximate'", "'approximate'?"),
    (bound("concatenate: tensors", "aten: cat.default", "phi: {concat: {tensors: x, dim: axis}}"),
     6, "expected int, found Scalar", "int(x)"),
    (bound(FLOATING, "expr: self", "aten: {relu.default: {with: {doc: x}}}"),
     6, "unknown key 'doc'", "dtypes"),
    # Kernel expressions.
    (expr("slef + 1"), 6, "unknown name 'slef'", "'self'?"),
    (expr("epx(self)"), 6, "unknown function 'epx'", "'exp'?"),
    (expr("epx(1) + self"), 6, "unknown function 'epx'", "'exp'?"),
    (expr("exp(self, 2)"), 6, "got 2 arguments", "takes 1"),
    (expr("self +"), 6, "cannot read `self +`", "Python"),
    (expr("exp(self)", REAL), 6, "exp is not for bool, u8", "promote: floating"),
    (expr("self / 2", REAL), 6, "'/' is not for", "use //"),
    (expr("self * 0.5", REAL), 6, "a float is not for", "promote: floating"),
    (expr("self & 1"), 6, "'&' is not for f16", "`and`"),
    (expr("self << 1", REAL), 6, "do not have this", "docs/specs.md"),
    (expr("self[0]"), 6, "do not have this", "docs/specs.md"),
    (expr("__import__('os').getcwd()"), 6, "unknown function", "docs/specs.md"),
    (expr("self + 99999999999999999999"), 6, "64 bits", "float"),
    (expr("self * scale", signature=SCALED), 6, "cannot use this Scalar?", "value_or"),
    (expr("self * mode", signature=WITH_MODE), 6, "cannot use this str", "switch"),
    (expr("{t: self, out: self}"), 6, "'t' is never used", "remove"),
    (expr("{t: u, u: self, out: t + u}"), 6, "unknown name 'u'", "self"),
    (expr("{self: 1}"), 6, "'self' is taken", "another name"),
    (expr("-" * 100 + "self"), 6, "nested more than", "let"),
    (expr("(" * 500 + "self" + ")" * 500), 6, "nested more than", "let"),
    (expr(" or ".join(["self"] * 200)), 6, "nested more than", "let"),
    (expr("self" + " " * 2000 + "+ 1"), 6, "longer than", "let"),
    (expr("1", signature="() -> Tensor"), 6, "no tensor", "create"),
    # Host expressions.
    (let("self.shap"), 7, "no attribute 'shap'", "'shape'?"),
    (let("self.rank + 'a'"), 7, "'+' does not take int and str", "docs/specs.md"),
    (let("self.rank[0]"), 7, "not a list", "docs/specs.md"),
    (let("len(self)"), 7, "len does not take (Tensor)", "(int[])"),
    (let("self.rank is None"), 7, "never None", "remove"),
    (let("1 if self.rank else 2"), 7, "expected bool, found int", "!= 0"),
    (let("1 if true else f32"), 7, "cannot choose", "one type"),
    (let("x + 1"), 7, "depends on itself", "cycle"),
    (let("a for a in self.shape for b in self.shape"), 7, "too complex", "for x in list"),
    (own("copy: self", "let: {x: 1}"), 6, "'x' is never used", "remove"),
    (own("copy: self", "let: {self: 1}"), 6, "'self' is taken", "another"),
    (own("copy: self", "check: {scale > 0: no}", signature=SCALED), 6, "Scalar?", "value_or"),
    (own("copy: self", "check: {true: 'a { b'}"), 6, "unmatched '{'", "'{{'"),
    (own("copy: self", "check: {true: 'got {self}'}"), 6, "cannot show Tensor", ".shape"),
    (own("copy: self", "check: [self.rank > 0]"), 6, "must be a mapping", "key: value"),
    # Cases.
    (own("switch: mode", signature=WITH_MODE), 3, "'cases' is missing", "switch"),
    (own("switch: mod", "cases: {a: {copy: self}}", signature=WITH_MODE), 5, "'mod'", "'mode'?"),
    (own("switch: dim", "cases: {a: {copy: self}}", signature=WITH_DIM), 6, "no int", "value"),
    (own("switch: dim", "cases: {1: {copy: self}, 01: {copy: self}}", signature=WITH_DIM),
     6, "listed twice", "keep one"),
    (own("switch: self", "cases: {a: {copy: self}}"), 5, "cannot switch on Tensor", "str"),
    # The other computations.
    (own(FLOATING, "reduce: summ"), 6, "unknown combine", "'sum'?"),
    (own(FLOATING, "reduce: {combine: sum, finish: m2}"), 6, "unknown name 'm2'", "total"),
    (own(FLOATING, "reduce: {combine: argmax, finish: index + 1}"), 6, "only be a result", "comp"),
    (own(REAL, "reduce: welford"), 6, "only for floating", "dtypes: floating"),
    (own(REAL, "reduce: {combine: sum, finish: total // count}"), 6, "by zero", "max(x, 1)"),
    (own("index: {source: i / 2}"), 5, "not for coordinates", "//"),
    (own("index: {source: i, start: 1}"), 5, "given twice", "leave out"),
    (own("index: {source: i, keep: true}"), 5, "other form", "at, shape, keep"),
    (own("index: {at: [a, b], source: [a]}"), 5, "must list 2 sizes", "shape:"),
    (own("index: {at: [a, a]}"), 5, "not taken", "new names"),
    (own("create: {fill: 0}"), 5, "'shape' or 'like'", "exactly one"),
    (own("compose: f(self)"), 3, "calls itself: f -> f", "skeleton"),
    (own("compose: self.rank"), 5, "expected Tensor, found int", "docs/specs.md"),
    (own("function: {call: g(self), header: 'a\"b'}"), 5, "not a header's path", "#include"),
]  # fmt: skip


@pytest.mark.parametrize(("entry", "line", "cause", "hint"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_a_mistake_is_located_and_explained(tmp_path, entry, line, cause, hint):
    path = write_spec(tmp_path, entry)
    [error] = errors_of(tmp_path)
    first, second = str(error).split("\n")
    assert first.startswith(f"{path}:{line}: error: ")
    assert cause in first
    assert hint in second


def test_one_run_reports_the_mistakes_of_every_file_entry_and_key(tmp_path):
    several = own(FLOATING, "colour: red", "check: {nope: no}", "expr:", "  a: x", "  b: y + a")
    write_spec(tmp_path, several + expr("z", op="g"), "own/first")
    write_spec(tmp_path, "- [", "own/second")
    places = [(error.location.file[-10:], error.location.line) for error in errors_of(tmp_path)]
    assert places == [*(("first.yaml", line) for line in (6, 7, 9, 10, 14)), ("econd.yaml", 3)]


def test_a_long_chain_of_values_is_refused_without_a_traceback(tmp_path):
    chain = [f"  x{k}: x{k + 1} + 1" for k in range(500)]
    write_spec(tmp_path, own("copy: self", "check: {x0 > 0: no}", "let:", *chain, "  x500: 0"))
    assert "too long a chain" in str(errors_of(tmp_path)[0])
