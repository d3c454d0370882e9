"""Vector instructions as functions for Numba, which does not find these ones by itself.

A vector is one or several registers of 32-bit numbers. An index counts the elements of an array
from its start, whatever its shape.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils, config
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic, models, register_model

_CHOSEN: str | None = vars(config)["CPU_FEATURES"]
_FEATURES = (get_host_cpu_features() if _CHOSEN is None else _CHOSEN).split(",")
AVAILABLE = "+avx2" in _FEATURES and "+fma" in _FEATURES
HAS_VNNI = "+avx512vnni" in _FEATURES or "+avxvnni" in _FEATURES
REGISTER = 16 if "+avx512bw" in _FEATURES else 8
"""The numbers in one register."""
WIDE = 64 if REGISTER == 16 else 16
"""The widest vector of which seven fit in the processor's registers."""

_BYTE, _SHORT, _INT, _FLOAT = ir.IntType(8), ir.IntType(16), ir.IntType(32), ir.FloatType()
_Typed = tuple[Any, Callable[..., Any]]
"""What Numba wants of an instruction: its signature, and a function that writes its code."""
_instruction: Callable[[Callable[..., _Typed]], Callable[..., Any]] = intrinsic(prefer_literal=True)


class _Vector(types.Type):
    def __init__(self, number: Any, width: int) -> None:
        self.number, self.width = number, width
        self.code = ir.VectorType(_FLOAT if number == types.float32 else _INT, width)
        super().__init__(f"{number} x {width}")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, vector.code)  # type: ignore[no-untyped-call]


def _typed(result: Any, arguments: tuple[Any, ...], write: Callable[..., Any]) -> _Typed:
    return result(*arguments), lambda _, builder, __, values: write(builder, *values)


def _call(builder: Any, name: str, result: Any, *values: Any, **options: Any) -> Any:
    signature = ir.FunctionType(result, [value.type for value in values])
    function = cgutils.get_or_insert_function(builder.module, signature, f"llvm.{name}")
    return builder.call(function, values, **options)


def _address(builder: Any, array: Any, index: Any, code: Any) -> Any:
    data = builder.extract_value(array, 4)
    return builder.bitcast(builder.gep(data, [index]), code.as_pointer())


def _lanes(builder: Any, first: Any, second: Any, picked: Any) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_INT, len(picked))([*picked]))


@_instruction
def load(_: Any, array: Any, index: Any, width: Any) -> _Typed:
    """Read a vector. NumPy has no bfloat16, so uint16 stands for it here, and int16 for float16."""
    lanes = width.literal_value
    result = _Vector(types.int32 if array.dtype == types.int32 else types.float32, lanes)
    halves = {types.uint16: _SHORT, types.int16: ir.HalfType()}
    stored = ir.VectorType(halves.get(array.dtype, result.code.element), lanes)

    def write(builder: Any, values: Any, start: Any, _: Any) -> Any:
        loaded = builder.load(_address(builder, values, start, stored), align=2)
        if array.dtype == types.uint16:
            words = builder.zext(loaded, ir.VectorType(_INT, lanes))
            return builder.bitcast(builder.shl(words, words.type([16] * lanes)), result.code)
        return builder.fpext(loaded, result.code)

    return _typed(result, (array, types.intp, width), write)


@_instruction
def spread(_: Any, array: Any, index: Any, width: Any) -> _Typed:
    """Read one number into every lane of a vector."""
    result = _Vector(array.dtype, width.literal_value)

    def write(builder: Any, values: Any, start: Any, _: Any) -> Any:
        number = builder.load(_address(builder, values, start, result.code.element))
        first = builder.insert_element(result.code(None), number, _INT(0))
        return _lanes(builder, first, first, [0] * result.width)

    return _typed(result, (array, types.intp, width), write)


@_instruction
def store(_: Any, array: Any, index: Any, vector: Any) -> _Typed:
    def write(builder: Any, values: Any, start: Any, value: Any) -> None:
        builder.store(value, _address(builder, values, start, vector.code), align=4)

    return _typed(types.void, (array, types.intp, vector), write)


@_instruction
def prefetch(_: Any, array: Any, index: Any) -> _Typed:
    """Start to read that place into the second cache. It may lie past the array's end."""

    def write(builder: Any, values: Any, start: Any) -> None:
        place = _address(builder, values, start, _BYTE)
        _call(builder, "prefetch.p0", ir.VoidType(), place, _INT(0), _INT(2), _INT(1))

    return _typed(types.void, (array, types.intp), write)


@_instruction
def registers(_: Any, count: Any, number: Any, width: Any) -> _Typed:
    """Return `count` vectors of zeros, to be indexed like a list. A tuple gives its length."""
    length = len(count) if isinstance(count, types.BaseTuple) else count.literal_value
    vector = _Vector(number.dtype, width.literal_value)

    def write(builder: Any, *_: Any) -> Any:
        first = cgutils.alloca_once(builder, vector.code, length)
        for place in range(length):
            builder.store(vector.code(None), builder.gep(first, [_INT(place)]))
        return first

    return _typed(types.CPointer(vector), (count, number, width), write)


@_instruction
def add_product(_: Any, sums: Any, first: Any, second: Any) -> _Typed:
    """Return `sums + first * second`, lane by lane."""

    def write(builder: Any, total: Any, *factors: Any) -> Any:
        return _call(builder, f"fma.v{sums.width}f32", sums.code, *factors, total)

    return _typed(sums, (sums, first, second), write)


@_instruction
def times(_: Any, first: Any, second: Any) -> _Typed:
    """Multiply by floats, lane by lane. The first vector may hold integers."""

    def write(builder: Any, values: Any, factors: Any) -> Any:
        return builder.fmul(builder.sitofp(values, second.code), factors)

    return _typed(second, (first, second), write)


@_instruction
def add_byte_products(_: Any, sums: Any, unsigned: Any, signed: Any) -> _Typed:
    """Add to each lane the products of its four bytes in `unsigned` and in `signed`.

    Without VNNI, pairs of products are summed in 16 bits, so an unsigned byte must be below 128.
    """
    ints, shorts = ir.VectorType(_INT, REGISTER), ir.VectorType(_SHORT, 2 * REGISTER)
    in_pairs, in_fours = {
        8: ("x86.avx2.pmadd.ub.sw", "x86.avx2.pmadd.wd"),
        16: ("x86.avx512.pmaddubs.w.512", "x86.avx512.pmaddw.d.512"),
    }[REGISTER]

    def in_one_register(builder: Any, total: Any, *factors: Any) -> Any:
        as_bytes = [builder.bitcast(x, ir.VectorType(_BYTE, 4 * REGISTER)) for x in factors]
        if HAS_VNNI:
            return _call(builder, f"x86.avx512.vpdpbusd.{32 * REGISTER}", ints, total, *as_bytes)
        pairs = _call(builder, in_pairs, shorts, *as_bytes)
        return builder.add(total, _call(builder, in_fours, ints, pairs, shorts([1] * shorts.count)))

    def write(builder: Any, *vectors: Any) -> Any:
        parts = []
        for start in range(0, sums.width, REGISTER):
            pieces = [_lanes(builder, x, x, range(start, start + REGISTER)) for x in vectors]
            parts.append(in_one_register(builder, *pieces))
        while len(parts) > 1:
            first, second, *rest = parts
            parts = [*rest, _lanes(builder, first, second, range(2 * first.type.count))]
        return parts[0]

    return _typed(sums, (sums, unsigned, signed), write)


@_instruction
def half_bytes(_: Any, vector: Any, upper: Any) -> _Typed:
    """Return the lower four bits of each byte, or the upper four."""

    def write(builder: Any, words: Any, is_upper: Any) -> Any:
        shifted = builder.lshr(words, words.type([4] * vector.width))
        chosen = builder.select(is_upper, shifted, words)
        return builder.and_(chosen, words.type([0x0F0F0F0F] * vector.width))

    return _typed(vector, (vector, types.boolean), write)


@_instruction
def totals(_: Any, first: Any, second: Any, third: Any, fourth: Any) -> _Typed:
    """Return a vector of four numbers: the sum of the lanes of each of these."""

    def halved(builder: Any, left: Any, right: Any, length: int) -> Any:
        """Add the two halves of each run of `length` lanes."""
        lanes = range(left.type.count + right.type.count)
        lower = [lane for lane in lanes if lane % length < length // 2]
        upper = [lane + length // 2 for lane in lower]
        return builder.fadd(*(_lanes(builder, left, right, half) for half in (lower, upper)))

    def write(builder: Any, *vectors: Any) -> Any:
        length, (a, b, c, d) = first.width, vectors
        left, right = halved(builder, a, b, length), halved(builder, c, d, length)
        sums = halved(builder, left, right, length := length // 2)
        while (length := length // 2) > 1:
            twice = halved(builder, sums, sums, length)
            sums = _lanes(builder, twice, twice, range(2 * length))
        return sums

    return _typed(_Vector(types.float32, 4), (first, second, third, fourth), write)


@_instruction
def hadamard(_: Any, vector: Any) -> _Typed:
    """Multiply by the Hadamard matrix, whose entries are 1 and -1."""
    lanes = range(vector.width)

    def write(builder: Any, values: Any) -> Any:
        for bit in (2**power for power in range(vector.width.bit_length() - 1)):
            partners = _lanes(builder, values, values, [lane ^ bit for lane in lanes])
            signs = vector.code([-1.0 if lane & bit else 1.0 for lane in lanes])
            values = _call(builder, f"fma.v{vector.width}f32", vector.code, values, signs, partners)
        return values

    return _typed(vector, (vector,), write)
