"""Compiling an expression to a closure. Only syntax that ``_Compiler`` has a method for is allowed."""

import ast
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from toukei.bank.errors import Location, RejectedDraw, TemplateError, did_you_mean
from toukei.bank.expr import operators as ops
from toukei.bank.expr.calls import NO_SUCH_FUNCTION, compile_call
from toukei.bank.expr.row_filters import remember_row_filter
from toukei.bank.expr.scope import MAX_ITEMS, Evaluator, Scope, check_list_size
from toukei.bank.expr.syntax import InvalidExpression, describe_unsupported, expression_text, parse_expression
from toukei.bank.loading.yaml_reader import location_of
from toukei.errors import BadValue, reason_for
from toukei.i18n import Message
from toukei.stats.numbers.exact import DomainError, Number

ReadableNames: TypeAlias = Mapping[str, Message | None]
"""Every name in the template, with why it cannot be read here, or None where it can."""

_CONSTANTS = {"true": True, "false": False}


class Expression:
    """A compiled expression that reports its own faults."""

    def __init__(self, spec: Any, names: ReadableNames, location: Location | None = None) -> None:
        self.location = location or location_of(spec)
        self.source = ""
        self.reads: set[str] = set()
        self.calls: set[str] = set()
        try:
            self.source = expression_text(spec)
            self.tree = parse_expression(self.source)
            self._evaluate = _Compiler(self, names).compile(self.tree)
        except InvalidExpression as error:
            raise self._fault_of_habit() or self.fault(error.message, error.hint) from None
        except TemplateError as fault:
            raise self._fault_of_habit() or fault from None

    def __call__(self, scope: Scope) -> Any:
        try:
            scope.time_limit.check()
            return self._evaluate(scope)
        except (DomainError, ZeroDivisionError) as error:
            hint = Message("Change the ranges that the values are drawn from.")
            reason = error.message if isinstance(error, DomainError) else ops.DIVISION_BY_ZERO
            raise RejectedDraw(self.location, self._quote(reason), hint) from None
        except KeyError as error:
            message = Message("`{name}` has no value yet", name=error.args[0])
            raise self.fault(message, Message("Move this line below it.")) from None
        except BadValue as error:
            raise self.fault(error.message) from None
        except OverflowError:
            raise self.fault(Message("a number is too large to work with")) from None
        except (TypeError, ValueError, ArithmeticError, IndexError, RecursionError) as error:
            raise self.fault(
                Message("it cannot be worked out with these values ({reason})", reason=reason_for(error))
            ) from None

    def number(self, scope: Scope) -> Number:
        """The value, which must be a number."""
        if not ops.is_number(value := self(scope)):
            raise self.fault(ops.wrong_type(ops.A_NUMBER, value).message)
        return value

    def truth(self, scope: Scope) -> bool:
        """The value, which must be true or false."""
        value = self(scope)
        if not isinstance(value, bool):
            raise self.fault(
                Message("a condition is needed, not {kind}", kind=ops.describe_type(value)),
                Message("Compare, as in `n >= 10`."),
            )
        return value

    def fault(self, message: Message, hint: Message | None = None) -> TemplateError:
        """A fault that quotes this expression."""
        return TemplateError(self.location, self._quote(message), hint)

    def _fault_of_habit(self) -> TemplateError | None:
        from toukei.bank.expr.r_and_excel import advice_for  # late: only a fault needs it

        advice = advice_for(self.source)
        return self.fault(Message("this is how R or Excel writes it"), advice) if advice else None

    def _quote(self, message: Message) -> Message:
        shown = self.source if len(self.source) <= 70 else self.source[:69] + "…"
        return Message("in `{expression}`: {problem}", expression=shown, problem=message)


class _Compiler:
    def __init__(self, expr: Expression, names: ReadableNames) -> None:
        self.expr, self.names = expr, names
        self.bound: list[str] = []

    def compile(self, node: ast.expr) -> Evaluator:
        method: Callable[[Any], Evaluator] | None = getattr(self, f"_{type(node).__name__}", None)
        if method is None:
            raise self._refuse(node)
        return method(node)

    def _refuse(self, node: ast.AST) -> TemplateError:
        hint = Message(
            "Use numbers, lists, + - * / **, comparisons, `a if c else b` and the listed functions."
        )
        return self.expr.fault(describe_unsupported(node), hint)

    def _Constant(self, node: ast.Constant) -> Evaluator:
        value = node.value
        return lambda scope: value

    def _Name(self, node: ast.Name) -> Evaluator:
        name = node.id
        if name in _CONSTANTS:
            return self._Constant(ast.Constant(_CONSTANTS[name]))
        if name not in self.bound:
            if name not in self.names:
                raise self.expr.fault(
                    Message("`{name}` is not defined", name=name), self._hint_for_undefined(name)
                )
            if self.names[name] is not None:
                raise self.expr.fault(Message("`{name}` cannot be read here", name=name), self.names[name])
            self.expr.reads.add(name)
        return lambda scope: scope.values[name]

    def _hint_for_undefined(self, name: str) -> Message | None:
        if name == "e":
            return Message("Write e^x as exp(x).")
        if any(unicodedata.normalize("NFKC", known) == name for known in self.names):
            return Message("Type its name half-width where it is defined.")
        return did_you_mean(
            name, self.names, Message("Define it under `given` or `steps`.") if self.names else None
        )

    def _BinOp(self, node: ast.BinOp) -> Evaluator:
        if (apply := ops.BINARY.get(type(node.op))) is None:
            raise self._refuse(node.op)
        evaluate = ops.arithmetic(apply, self.compile(node.left), self.compile(node.right))

        def power(scope: Scope) -> Any:
            scope.time_limit.check()  # A root of a long number is as slow as a function.
            return evaluate(scope)

        return power if isinstance(node.op, ast.Pow) else evaluate

    def _UnaryOp(self, node: ast.UnaryOp) -> Evaluator:
        if (apply := ops.UNARY.get(type(node.op))) is None:
            raise self._refuse(node.op)
        operand = self.compile(node.operand)
        return lambda scope: apply(operand(scope))

    def _BoolOp(self, node: ast.BoolOp) -> Evaluator:
        deciding = isinstance(node.op, ast.Or)
        operands = [self.compile(value) for value in node.values]

        def combine(scope: Scope) -> bool:
            for operand in operands:
                if bool(operand(scope)) is deciding:
                    return deciding
            return not deciding

        return combine

    def _Compare(self, node: ast.Compare) -> Evaluator:
        if unknown := [op for op in node.ops if type(op) not in ops.COMPARISONS]:
            raise self._refuse(unknown[0])
        first = self.compile(node.left)
        tests = [ops.COMPARISONS[type(op)] for op in node.ops]
        chain = list(zip(tests, map(self.compile, node.comparators), strict=True))

        def compare(scope: Scope) -> bool:
            left = first(scope)
            for test, operand in chain:
                right = operand(scope)
                if not test(left, right):
                    return False
                left = right
            return True

        return compare

    def _IfExp(self, node: ast.IfExp) -> Evaluator:
        test, then, otherwise = self.compile(node.test), self.compile(node.body), self.compile(node.orelse)
        return lambda scope: then(scope) if test(scope) else otherwise(scope)

    def _List(self, node: ast.List) -> Evaluator:
        parts = [self.compile(element) for element in node.elts]
        return lambda scope: check_list_size([part(scope) for part in parts])

    _Tuple = _List

    def _Attribute(self, node: ast.Attribute) -> Evaluator:
        if (name := node.attr).startswith("_"):
            raise self.expr.fault(Message("`.{name}` cannot be read", name=name))
        record = self.compile(node.value)
        return lambda scope: ops.read_field(record(scope), name)

    def _Subscript(self, node: ast.Subscript) -> Evaluator:
        sequence = self.compile(node.value)
        if not isinstance(node.slice, ast.Slice):
            index = self.compile(node.slice)
            return lambda scope: ops.read_item(sequence(scope), index(scope))
        ends = [end and self.compile(end) for end in (node.slice.lower, node.slice.upper, node.slice.step)]

        def cut(scope: Scope) -> list[Any]:
            start, stop, step = (ops.as_whole_number(end(scope)) if callable(end) else None for end in ends)
            return ops.as_list(sequence(scope))[start : stop : ops.nonzero_step(step)]

        return cut

    def _Call(self, node: ast.Call) -> Evaluator:
        if not isinstance(node.func, ast.Name) or any(keyword.arg is None for keyword in node.keywords):
            raise self.expr.fault(Message("only the listed functions can be called"), NO_SUCH_FUNCTION)
        self.expr.calls.add(node.func.id)
        args = [self.compile(arg) for arg in node.args]
        keywords = {str(keyword.arg): self.compile(keyword.value) for keyword in node.keywords}
        return compile_call(node.func.id, args, keywords, self.names, self.expr.fault)

    def _ListComp(self, node: ast.ListComp) -> Evaluator:
        outer = len(self.bound)
        loops = [self._loop(generator) for generator in node.generators]
        element = self.compile(node.elt)
        del self.bound[outer:]

        def collect(scope: Scope, depth: int, found: list[Any]) -> list[Any]:
            for _ in loops[depth](scope):
                if depth + 1 < len(loops):
                    collect(scope, depth + 1, found)
                else:
                    found.append(element(scope))
                if len(found) > MAX_ITEMS:
                    break
            return found

        def comprehension(scope: Scope) -> list[Any]:
            return check_list_size(collect(scope.child({}), 0, []))

        return remember_row_filter(node, comprehension)

    _GeneratorExp = _ListComp

    def _loop(self, node: ast.comprehension) -> Callable[[Scope], Iterator[None]]:
        sequence = self.compile(node.iter)
        unpack = isinstance(node.target, ast.Tuple)
        targets = node.target.elts if isinstance(node.target, ast.Tuple) else [node.target]
        names = [target.id for target in targets if isinstance(target, ast.Name)]
        if len(names) < len(targets):
            raise self.expr.fault(Message("`for` must be followed by plain names"))
        self.bound += names
        condition = node.ifs and self.compile(
            node.ifs[0] if len(node.ifs) == 1 else ast.BoolOp(ast.And(), node.ifs)
        )

        def loop(scope: Scope) -> Iterator[None]:
            for value in ops.as_list(sequence(scope)):
                scope.time_limit.check()
                if unpack:
                    scope.values.update(ops.unpack(names, value))
                else:
                    scope.values[names[0]] = value
                if not condition or condition(scope):
                    yield

        return loop
