"""The kinds of computation, by family. Each lowers its part of an entry to a skeleton's call."""

from codegen.families.composite import Compose, Function
from codegen.families.creation import Create
from codegen.families.layout import Concatenate, Copy, Index
from codegen.families.pointwise import Map
from codegen.families.reduction import Reduce
from codegen.families.skeleton import Skeleton
from codegen.families.view import View

SKELETONS: dict[str, type[Skeleton]] = {
    skeleton.key: skeleton
    for skeleton in (Map, Reduce, Index, View, Copy, Concatenate, Create, Compose, Function)
}
