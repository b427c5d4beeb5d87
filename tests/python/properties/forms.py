"""Turns a plain call into one that writes given memory, which may be an input's."""

import numpy as np


def in_some_form(draw, case):
    form = draw.below(4)
    if form == 3 and case.in_place_form and _can_hold(case.args[0], case.results[0]):
        _write_in_place(case)
    elif form >= 2 and case.out_form:
        _give_outputs(draw, case)
    return case


def _can_hold(array, result):
    is_alike = array.shape == np.shape(result.values) and array.dtype == result.dtype
    return is_alike and not array.repeats_elements()


def _write_in_place(case):
    target, *others = case.arrays()
    case.name, case.results[0].into = case.in_place_form, target
    case.may_refuse = any(map(target.overlaps, others))


def _give_outputs(draw, case):
    inputs = case.arrays()
    case.name, *names = case.out_form
    for name, result in zip(names, case.results, strict=True):
        shape, out = np.shape(result.values), None
        if name == names[0] and draw.one_in(4):
            out = _over(draw, draw.pick(inputs), result)
        if out is None:
            out = draw.empty(shape, result.dtype)
        case.may_refuse |= any(map(out.overlaps, inputs))
        case.kwargs[name] = result.into = out


def _over(draw, array, result):
    if draw.one_in(3) and _can_hold(array, result):
        return array
    view = draw.view_of(array, np.shape(result.values), result.dtype)
    return None if view is None or view.repeats_elements() else view
