//! The exact value of an expression in one state. True is 1, and anything but 0 is true.

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, Zero};

use super::Problem;
use super::expression::{Expression, Fault, FaultKind, Form, Function, Number, Operator, Variable};
use crate::bridge::rules::Side;

/// Well inside what a [`Number`] holds, so that rounding and negating cannot overflow.
const LARGEST_TERM: u128 = 1 << 120;

enum Value {
    Number(Number),
    /// Its times in thousandths, slowest first.
    Bank(Vec<u64>),
}

pub(super) struct Scope<'a> {
    pub problem: &'a Problem,
    pub state: usize,
}

impl Scope<'_> {
    pub(super) fn number(&self, expression: &Expression) -> Result<Number, Fault> {
        match self.value(expression)? {
            Value::Number(number) => Ok(number),
            Value::Bank(_) => {
                Err(Fault { state: None, ..self.fault(expression, FaultKind::BankAsNumber) })
            }
        }
    }

    fn holds(&self, expression: &Expression) -> Result<bool, Fault> {
        Ok(!self.number(expression)?.is_zero())
    }

    fn value(&self, expression: &Expression) -> Result<Value, Fault> {
        let parts = &expression.parts;
        let number = match expression.form {
            Form::Variable(variable) => return Ok(self.variable(variable)),
            Form::If => return self.value(&parts[if self.holds(&parts[0])? { 1 } else { 2 }]),
            Form::Number(number) => Ok(number),
            Form::Negate => Ok(-self.number(&parts[0])?),
            Form::Not => Ok(truth(!self.holds(&parts[0])?)),
            Form::Binary(Operator::And) => {
                Ok(truth(self.holds(&parts[0])? && self.holds(&parts[1])?))
            }
            Form::Binary(Operator::Or) => {
                Ok(truth(self.holds(&parts[0])? || self.holds(&parts[1])?))
            }
            Form::Binary(operator) => {
                apply(operator, self.number(&parts[0])?, self.number(&parts[1])?)
            }
            Form::Call(function) => {
                let arguments: Vec<Value> =
                    parts.iter().map(|part| self.value(part)).collect::<Result<_, _>>()?;
                self.call(function, &arguments)
            }
        };
        let is_held = |number: &Number| {
            [number.numer(), number.denom()].iter().all(|term| term.unsigned_abs() <= LARGEST_TERM)
        };
        let number =
            number.and_then(|number| Some(number).filter(is_held).ok_or(FaultKind::TooLarge));
        number.map(Value::Number).map_err(|kind| self.fault(expression, kind))
    }

    fn variable(&self, variable: Variable) -> Value {
        let bridge = &self.problem.bridge;
        let position = self.problem.positions[self.state];
        let bank = |toys: u32| {
            let members = (0..bridge.toys().len()).filter(|toy| toys >> toy & 1 == 1);
            let mut times: Vec<u64> =
                members.map(|toy| bridge.time_of(toy).thousandths()).collect();
            times.sort_unstable();
            times.reverse();
            Value::Bank(times)
        };
        match variable {
            Variable::Left => bank(position.left),
            Variable::Right => bank(!position.left),
            Variable::All => bank(u32::MAX),
            Variable::Capacity => Value::Number(whole(bridge.capacity())),
            Variable::TorchLeft => Value::Number(truth(position.torch == Side::Left)),
            Variable::TrueCost => Value::Number(units(self.problem.costs_to_go[self.state])),
            Variable::Returns => {
                let must_fetch = usize::from(position.torch == Side::Right && position.left != 0);
                let stranded = (position.left.count_ones() as usize + must_fetch)
                    .saturating_sub(bridge.capacity());
                Value::Number(whole(must_fetch + stranded.div_ceil(bridge.capacity() - 1)))
            }
        }
    }

    fn call(&self, function: Function, arguments: &[Value]) -> Result<Number, FaultKind> {
        let each = |of_bank: fn(&[u64]) -> Option<u64>| {
            arguments.iter().map(move |argument| match argument {
                Value::Number(number) => *number,
                Value::Bank(times) => units(of_bank(times).unwrap_or(0)),
            })
        };
        Ok(match (function, arguments) {
            (Function::Max, _) => each(|times| times.first().copied()).max().unwrap_or_default(),
            (Function::Min, _) => each(|times| times.last().copied()).min().unwrap_or_default(),
            (Function::Sum, _) => each(|times| Some(times.iter().sum()))
                .try_fold(Number::zero(), |sum, next| apply(Operator::Add, sum, next))?,
            (Function::Count, [Value::Bank(times)]) => whole(times.len()),
            (Function::Groups, [Value::Bank(times)]) => {
                units(times.iter().step_by(self.problem.bridge.capacity()).sum())
            }
            (Function::Ceil, [Value::Number(number)]) => number.ceil(),
            (Function::Floor, [Value::Number(number)]) => number.floor(),
            (Function::Slowest | Function::Fastest, [Value::Bank(times), Value::Number(k)])
                if k.is_integer() =>
            {
                let index = if function == Function::Slowest {
                    k.numer() - 1
                } else {
                    times.len() as i128 - k.numer()
                };
                units(
                    usize::try_from(index)
                        .ok()
                        .and_then(|index| times.get(index))
                        .copied()
                        .unwrap_or(0),
                )
            }
            _ => return Err(FaultKind::Arguments(function)),
        })
    }

    pub(super) fn fault(&self, expression: &Expression, kind: FaultKind) -> Fault {
        let state = Some(self.state).filter(|_| !matches!(kind, FaultKind::Arguments(_)));
        Fault { place: expression.place.clone(), kind, state }
    }
}

fn apply(operator: Operator, left: Number, right: Number) -> Result<Number, FaultKind> {
    let result = match operator {
        Operator::Add => left.checked_add(&right),
        Operator::Subtract => left.checked_sub(&right),
        Operator::Multiply => left.checked_mul(&right),
        Operator::Divide if right.is_zero() => return Err(FaultKind::DivisionByZero),
        Operator::Divide => left.checked_div(&right),
        Operator::Less => Some(truth(left < right)),
        Operator::AtMost => Some(truth(left <= right)),
        Operator::Equal => Some(truth(left == right)),
        Operator::Unequal => Some(truth(left != right)),
        Operator::AtLeast => Some(truth(left >= right)),
        Operator::Greater => Some(truth(left > right)),
        Operator::And => Some(truth(!left.is_zero() && !right.is_zero())),
        Operator::Or => Some(truth(!left.is_zero() || !right.is_zero())),
    };
    result.ok_or(FaultKind::TooLarge)
}

fn truth(holds: bool) -> Number {
    Number::from_integer(holds.into())
}

fn whole(count: usize) -> Number {
    Number::from_integer(count as i128)
}

fn units(thousandths: u64) -> Number {
    Number::new(thousandths.into(), 1000)
}
