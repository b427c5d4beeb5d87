"""The C++ functions that a binding gives: its own, and its `_out` and in-place forms."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from codegen import cpp
from codegen.catalog import Alias, Argument, Catalog, Kind, Result, Signature
from codegen.catalog import Type as DeclaredType
from codegen.diagnostics import Diagnostics, SpecError
from codegen.entry_specs import USER_NAMESPACE, BindingSpec, EntrySpec
from codegen.expression import ir, types
from codegen.model import HIDDEN_NAMESPACE, INLINE_NAMESPACE, Declaration, Form, Parameter

OPTIONS = ("dtype", "layout", "device", "pin_memory")

_TENSOR = DeclaredType(Kind.TENSOR, spelling="Tensor")


@dataclass
class FormSpec:
    signature: Signature | None
    """Its own by name; None where only C++ has this form."""
    name: str
    declaration: Declaration


def derive_forms(
    entry: EntrySpec, binding: BindingSpec, catalog: Catalog, bound: Collection[str]
) -> list[FormSpec]:
    """`bound` has the names that specs bind themselves, which are not derived."""
    plain = binding.signature
    skeletons = entry.skeletons(binding)
    is_inline = skeletons[0].is_inline
    namespace = INLINE_NAMESPACE if is_inline else "phi" if plain.namespace == "phi" else ""
    result = entry.result_of(binding)
    parameters = _parameters(plain)

    def form(kind: Form, name: str, own: Signature | None, its: Sequence[Parameter]) -> FormSpec:
        if kind == Form.RESTRIDING:
            its = [replace(its[0], cpp_type="Tensor&"), *its[1:]]
        declaration = Declaration(namespace, name, kind, tuple(its), result)
        return FormSpec(own, own.name if own else "", declaration)

    written = Form.RESTRIDING if binding.is_view or skeletons[0].returns_view else Form.IN_PLACE
    is_in_place = plain.is_in_place and not binding.places_results
    first = form(written if is_in_place else Form.PLAIN, plain.base, plain, parameters)
    forms = [replace(first, name=binding.name)]
    if (
        namespace
        or is_in_place
        or binding.places_results
        or set(binding.result_types) != {ir.TENSOR}
    ):
        return forms

    is_own = plain.namespace == USER_NAMESPACE
    if binding.is_view:
        in_place = None if is_own else catalog.in_place_sibling(plain)
    else:
        out = _own_out(plain) if is_own else catalog.out_sibling(plain)
        forms.append(form(Form.OUT, f"{plain.base}_out", out, _out_parameters(plain, out)))
        in_place = _own_in_place(plain) if is_own else catalog.in_place_sibling(plain)
    if in_place and (binding.is_view or all(each.can_write_in_place for each in skeletons)):
        forms.append(form(written, in_place.base, in_place, parameters))
    return [forms[0], *(each for each in forms[1:] if each.name not in bound)]


def output_names(count: int) -> list[str]:
    return ["out"] if count == 1 else [f"out{position}" for position in range(count)]


def _out_parameters(plain: Signature, out: Signature | None) -> list[Parameter]:
    inputs = _parameters(plain)
    if out is None or len(out.inputs) < len(plain.inputs):
        inputs = [each for each in inputs if each.variable.type != ir.OPTIONS]
    outputs = (
        Parameter(ir.Name(ir.TENSOR, name), "const Tensor&", None, ())
        for name in output_names(len(plain.results))
    )
    return [*outputs, *inputs]


def _parameters(signature: Signature) -> list[Parameter]:
    options = [signature.argument(name) for name in OPTIONS]
    are_grouped = all(each and each.has_default and each.type.is_optional for each in options)
    parameters = []
    for argument in signature.arguments:
        if are_grouped and argument.name == OPTIONS[0]:
            members = tuple(each for each in options if each and each.type.kind != Kind.LAYOUT)
            variable = ir.Name(ir.OPTIONS, "options")
            parameters.append(Parameter(variable, "const TensorOptions&", ir.braces(), members))
        elif (of := types.type_of(argument.type)) and not (are_grouped and argument in options):
            default = types.constant(argument.default, of) if argument.has_default else None
            variable = ir.Name(of, cpp.identifier(argument.name))
            cpp_type = _public_type(of, argument)
            parameters.append(Parameter(variable, cpp_type, default, (argument,)))
    required = [at for at, each in enumerate(parameters) if each.default is None]
    return _requiring(parameters, max(required, default=-1) + 1)


def _public_type(of: ir.Type, argument: Argument) -> str:
    if of == ir.INTS.optional:
        return "const OptionalInts&"
    # `Dims` takes any contiguous range, as released calls of Paddle's operators may pass.
    takes_one = argument.type.list_size == 1 and argument.type.spelling != "IntArray"
    return "const Ints&" if of == ir.INTS and takes_one else cpp.parameter_type(of)


def _requiring(parameters: Sequence[Parameter], count: int) -> list[Parameter]:
    return [
        replace(each, default=None) if at < count else each for at, each in enumerate(parameters)
    ]


def _own_out(plain: Signature) -> Signature:
    names = output_names(len(plain.results))
    aliases = [Alias(chr(ord("a") + position), True) for position in range(len(names))]
    outs = (
        Argument(name + "_" * bool(plain.argument(name)), _TENSOR, keyword_only=True, alias=alias)
        for name, alias in zip(names, aliases, strict=True)
    )
    results = (
        replace(each, alias=alias) for each, alias in zip(plain.results, aliases, strict=True)
    )
    return _derived(plain, f"{plain.base}_out", (*plain.arguments, *outs), tuple(results))


def _own_in_place(plain: Signature) -> Signature | None:
    if len(plain.results) > 1 or not plain.arguments or plain.arguments[0].type != _TENSOR:
        return None
    written = replace(plain.arguments[0], alias=Alias("a", True))
    result = Result(plain.results[0].name, _TENSOR, written.alias)
    return _derived(plain, f"{plain.base}_", (written, *plain.arguments[1:]), (result,))


def schema_text(signature: Signature) -> str:
    """For a signature that no catalogue writes out."""

    def declared(value: Argument | Result) -> str:
        of = str(value.type)
        if value.alias and signature.namespace != "legacy":
            of = f"Tensor({value.alias.label}!)"
        return f"{of} {value.name or ''}".strip()

    def with_default(argument: Argument) -> str:
        default = argument.default
        shown = list(default) if isinstance(default, tuple) else default
        return declared(argument) + (f"={shown!r}" if argument.has_default else "")

    words = [with_default(each) for each in signature.arguments if not each.keyword_only]
    if keywords := [with_default(each) for each in signature.arguments if each.keyword_only]:
        words += ["*", *keywords]
    returns = ", ".join(map(declared, signature.results))
    if len(signature.results) > 1:
        returns = f"({returns})"
    return f"{signature.name.partition('.')[2]}({', '.join(words)}) -> {returns}"


def _derived(
    plain: Signature, base: str, arguments: tuple[Argument, ...], results: tuple[Result, ...]
) -> Signature:
    signature = replace(plain, base=base, arguments=arguments, results=results)
    return replace(signature, text=schema_text(signature))


def separate_overloads(
    forms: Iterable[tuple[BindingSpec, FormSpec]], diagnostics: Diagnostics
) -> None:
    """Changes the declarations so that no C++ call is ambiguous, or takes a surprising overload."""
    by_name: dict[str, list[FormSpec]] = {}
    hidden_names = cpp.UniqueNames()
    for binding, form in forms:
        earlier = by_name.setdefault(form.declaration.qualified_name, [])
        parameters = form.declaration.parameters
        required = max((_ambiguous_up_to(e.declaration, parameters) for e in earlier), default=-1)
        if required < len(parameters):
            _set_parameters(form, _requiring(parameters, required + 1))
            earlier.append(form)
        elif binding.signature.namespace == USER_NAMESPACE:
            cause = f"C++ cannot tell this {form.declaration.qualified_name} from another"
            diagnostics.add(SpecError(binding.location, cause, "rename one of the operators"))
        else:
            name = hidden_names.take("_".join(filter(None, form.name.replace(".", "_").split("_"))))
            form.declaration = replace(form.declaration, namespace=HIDDEN_NAMESPACE, name=name)
    for overloads in by_name.values():
        rivals = [each.declaration.parameters for each in overloads]
        for form in overloads:
            _set_parameters(form, _made_strict(form.declaration, rivals))


def _set_parameters(form: FormSpec, parameters: Sequence[Parameter]) -> None:
    form.declaration = replace(form.declaration, parameters=tuple(parameters))


def _types(parameters: Sequence[Parameter]) -> list[ir.Type]:
    return [each.variable.type for each in parameters]


def _ambiguous_up_to(earlier: Declaration, later: Sequence[Parameter]) -> int:
    """The most arguments that a call to both overloads could have; -1 if there is no such call."""
    required = max(sum(each.default is None for each in of) for of in (earlier.parameters, later))
    counts = range(required, min(len(earlier.parameters), len(later)) + 1)
    alike = (n for n in counts if _types(earlier.parameters[:n]) == _types(later[:n]))
    return max(alike, default=-1)


# `{0}` would rather be a bool than a list, and `1` is no nearer to int64_t than to double.
# `{}` is as good an absent dtype as it is an empty list.
_CONFUSED_WITH = {
    ir.BOOL: (ir.INTS, ir.INT, ir.SCALAR),
    ir.INT: (ir.FLOAT, ir.BOOL),
    ir.FLOAT: (ir.INT,),
    ir.SCALAR: (ir.BOOL,),
    ir.DTYPE: (ir.INTS,),
}


def _made_strict(
    declaration: Declaration, rivals: Sequence[Sequence[Parameter]]
) -> list[Parameter]:
    parameters = declaration.parameters

    def is_confusable(at: int) -> bool:
        own = parameters[at].variable.type
        if declaration.is_inline:  # It must not take the calls of C's `sqrt` or `floor`.
            return own in (ir.BOOL, ir.INT, ir.FLOAT)
        alike = (each for each in rivals if _types(each[:at]) == _types(parameters[:at]))
        others = {of.required for each in alike for of in _types(each[at : at + 1])}
        return not others.isdisjoint(_CONFUSED_WITH.get(own.required, ()))

    return [
        replace(each, cpp_type=f"Strict<{cpp.type_name(each.variable.type)}>", is_strict=True)
        if is_confusable(at)
        else each
        for at, each in enumerate(parameters)
    ]
