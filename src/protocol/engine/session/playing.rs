//! The commands that change a game in play.

use super::Session;
use crate::{
    base::{
        Action, Cause, Error, OPTIMAL, Refusal, Seat, Status, Throw, limits::MAX_ACTIONS,
        text::quote,
    },
    games::Listed,
    play::{
        bot::Bot,
        command::{Play, RESIGN},
        setup::unless_human,
    },
    protocol::{Context, engine::roster::Roster},
};

impl<G: Listed> Session<G> {
    pub(super) fn move_on(&mut self, play: Play, context: Context) -> Result<(), Error> {
        let actions = self.referee.actions();
        self.referee.limit_to(context.limit);
        self.ready_seated_programs(matches!(play, Play::Throw(_)));
        let played = match play {
            Play::Act(action) => self.act(action, None, context),
            Play::Throw(throw) => self.act(Action::Roll, Some(throw), context),
            Play::Resign(named) => self.resign(named, context),
            Play::Seat(seat, name) => self.seat(seat, name, context),
            Play::Go(name) => self.go(name.unwrap_or(OPTIMAL), context),
        };
        // Only an action lifts this. If the host's `seat` did, the stranger could use what the failure showed.
        if self.referee.actions() != actions {
            self.must_repeat = None;
        }
        self.dismiss_programs_if_over();
        played
    }

    /// Gives the number of actions that it took back.
    pub(super) fn undo(&mut self, context: Context) -> Result<usize, Error> {
        self.ready_seated_programs(false);
        let undone = self.referee.undo();
        let undone = undone.map_err(|refusal| self.explained(refusal, context))?;
        self.must_repeat = None;
        self.seated_play_from(self.referee.actions());
        Ok(undone)
    }

    /// A roll may name its `throw`.
    fn act(&mut self, action: Action, throw: Option<Throw>, context: Context) -> Result<(), Error> {
        let is_strangers = context.role.is_some();
        if is_strangers {
            self.forbid_second_choice(action)?;
            // Whether a bot's turn would pass the limit depends on the dice, so it is played out.
            if self.referee.actions() < context.limit {
                self.referee.limit_to(MAX_ACTIONS);
            }
        }
        let acted = match throw {
            Some(throw) => self.referee.roll_face(throw),
            None => self.referee.act(action),
        };
        if is_strangers && matches!(acted, Err(Refusal::NoAnswer)) {
            self.must_repeat = Some(action);
        }
        acted.map_err(|refusal| self.explained(refusal, context))
    }

    fn forbid_second_choice(&self, action: Action) -> Result<(), Error> {
        match self.must_repeat {
            Some(first) if first != action => Err(Cause::MustRepeat(first).into()),
            _ => Ok(()),
        }
    }

    fn resign(&mut self, named: Option<Seat>, context: Context) -> Result<(), Error> {
        let resigned = self.referee.resign(self.resigner(named, context)?);
        resigned.map_err(|refusal| self.explained(refusal, context))
    }

    /// The side that gives up: the one that is `named`, or else a person's, the one to move first.
    fn resigner(&self, named: Option<Seat>, context: Context) -> Result<Seat, Error> {
        let mover = self.mover(context)?;
        let is_persons = |seat| self.referee.player(seat).is_none();
        match named {
            Some(seat) if context.role.is_some() && !is_persons(seat) => {
                Err(Cause::NotAllowed(quote::word(RESIGN), "for a side that a bot plays").into())
            }
            Some(seat) => Ok(seat),
            None if !is_persons(mover) && is_persons(mover.other()) => Ok(mover.other()),
            None => Ok(mover),
        }
    }

    fn seat(&mut self, seat: Seat, name: &str, context: Context) -> Result<(), Error> {
        let actions = self.referee.actions();
        let player = self.roster(context).player("seat", unless_human(name))?;
        self.ready_program(player.as_ref(), seat, false);
        let seated = self.referee.seat(seat, player);
        seated.map_err(|refusal| self.explained(refusal, context))?;
        self.seated_play_from(actions);
        Ok(())
    }

    fn go(&mut self, name: &str, context: Context) -> Result<(), Error> {
        let actions = self.referee.actions();
        let mover = self.mover(context)?;
        let mut bot = self.roster(context).bot("go", name)?;
        self.ready_program(Some(&bot), mover, false);
        let acted = self.referee.act_as(&mut bot);
        acted.map_err(|refusal| self.explained(refusal, context))?;
        self.seat_history.set(mover, actions, Some(bot.name()));
        self.seated_play_from(actions + 1);
        Ok(())
    }

    fn roster<'a>(&self, context: Context<'a>) -> Roster<'a, G> {
        Roster::new(context.programs, *self.referee.position())
    }

    /// Notes that the seated players make all actions after the first `actions`.
    pub(super) fn seated_play_from(&mut self, actions: usize) {
        self.seat_history.adopted = self.seat_history.adopted.min(actions);
        for seat in Seat::BOTH {
            self.seat_history
                .set(seat, actions, self.referee.player(seat).map(Bot::name));
        }
    }

    /// Gets an outside bot ready to play `seat` in this command, which may name the die that it waits for.
    fn ready_program(&self, bot: Option<&Bot<G>>, seat: Seat, names_die: bool) {
        if let Some(program) = bot.and_then(Bot::program) {
            program.begin(&self.referee.actions_of(seat, names_die));
        }
    }

    fn ready_seated_programs(&self, names_die: bool) {
        for seat in Seat::BOTH {
            self.ready_program(self.referee.player(seat), seat, names_die);
        }
    }

    /// A finished game needs no program. It stands whatever one then says.
    pub(super) fn dismiss_programs_if_over(&self) {
        if let Status::Won(_) = self.referee.position().status() {
            self.seated()
                .filter_map(Bot::program)
                .for_each(|program| drop(program.dismiss()));
        }
    }
}
