//! A rules file whose `game` has been called, as [`Rules`].

use std::cell::Cell;

use starlark::codemap::FileSpanRef;
use starlark::eval::{BeforeStmtFunc, Evaluator};
use starlark::values::{OwnedFrozenValue, Value};

use super::context::{self, Context};
use super::convert::unpack;
use super::words::{Declared, Next, next_of};
use super::{Script, hints, meter};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::message::Place;
use crate::rules::definition::{Rules, Stepper};
use crate::rules::setup::Setup;
use crate::rules::value::Value as Packed;

pub struct Running<'a> {
    pub script: &'a Script,
    pub declared: Declared,
    pub step: OwnedFrozenValue,
    pub context: Context,
}

impl Running<'_> {
    #[inline]
    fn call<'v>(&self, step: Value<'v>, state: &Packed, eval: &mut Evaluator<'v, '_, '_>) -> Result<Value<'v>> {
        require!(
            !step.is_none(),
            invalid!("play reaches a state, but `rules` was given no `step` to say what happens")
        );
        meter::begin_call();
        let state = unpack(state, eval.heap())?;
        eval.eval_function(step, &[state], &[]).map_err(|error| hints::of_running(&error))
    }

    /// Refuses a `None` that may only mean that the function has run off its end. As a state, it would be a false game.
    fn vet_none(&self, step: Value) -> Result<()> {
        let name = step.function_name().unwrap_or_default();
        match self.script.outline.functions.get(name).filter(|function| function.falls_through) {
            Some(function) => Err(self.script.source.at(
                function.offset,
                invalid!("`{name}` returned nothing: every way through it must end in a `return` of what comes next"),
            )),
            None => Ok(()),
        }
    }

    /// Takes the step again to find the line that returned, and puts that before the error.
    fn blame_return(&self, state: &Packed, error: Error) -> Error {
        // The depth of the outermost call, and its last line.
        let last = Cell::new((usize::MAX, None));
        let trace = |place: FileSpanRef, _: bool, eval: &mut Evaluator| {
            if eval.call_stack_count() <= last.get().0 {
                last.set((eval.call_stack_count(), Some(place.resolve_span().begin.line + 1)));
            }
        };
        starlark::environment::Module::with_temp_heap(|module| {
            let mut eval = Evaluator::new(&module);
            eval.before_stmt_for_dap(BeforeStmtFunc::Fn(&trace));
            let step = module.heap().access_owned_frozen_value(&self.step);
            if eval.set_max_callstack_size(meter::MAX_CALL_DEPTH).is_ok() {
                drop(self.call(step, state, &mut eval));
            }
        });
        last.get().1.into_iter().fold(error, |error, line| error.on(Place::line(line)))
    }
}

impl Rules for Running<'_> {
    type State = Packed;

    fn setup(&self) -> Setup {
        self.declared.setup.clone()
    }

    fn start(&self) -> Result<Next> {
        Ok(self.declared.start.clone())
    }

    fn step(&self, state: &Packed) -> Result<Next> {
        let mut next = Err(invalid!("the interpreter did not start"));
        self.session(&mut |step| {
            next = step(state);
            false
        });
        next
    }

    fn session(&self, serve: &mut dyn FnMut(Stepper<'_, Packed>) -> bool) {
        context::set(self.context);
        loop {
            let wanted = meter::with_interpreter(
                |eval| {
                    let step = eval.heap().access_owned_frozen_value(&self.step);
                    while !meter::is_worn(eval.heap()) {
                        let mut take = |state: &Packed| {
                            let result = self.call(step, state, eval)?;
                            if result.is_none() {
                                self.vet_none(step)?;
                            }
                            next_of(result).map_err(|error| self.blame_return(state, error))
                        };
                        if !serve(&mut take) {
                            return Ok(false);
                        }
                    }
                    Ok(true)
                },
                |wanted, _| Ok(wanted),
            );
            if !wanted.unwrap_or_else(|error| serve(&mut |_| Err(error.clone()))) {
                return;
            }
        }
    }
}
