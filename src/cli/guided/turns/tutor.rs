//! The tutor, who warns before a costly choice.

use super::GuidedGame;
use crate::{
    base::{Action, ErrorCode},
    cli::{guided::console::Console, terminal::ProgramError},
    play::command::Play,
    protocol::{Answer, InGame, learn},
};

impl GuidedGame {
    /// Gives the engine's warning of a costly choice, if it has one, and asks whether the choice stands.
    pub(super) fn tutor_allows(
        &mut self,
        play: Play,
        console: &mut Console,
    ) -> Result<bool, ProgramError> {
        let Some(action) = play.action() else {
            return Ok(true);
        };
        // A person who is naming the faces has been warned when they chose to roll.
        let was_warned = self.wants_face && action == Action::Roll;
        if !self.has_tutor || !self.game.state().is_choice(play) || was_warned {
            return Ok(true);
        }
        let context = console.engine.context();
        match self.game.run(InGame::Why(Some(action)), context) {
            Ok(Answer::Why(why)) if why.reason.warns => {
                console.say(&format!("The tutor has a better idea. {}", why.in_full()))?;
            }
            Err(error) if error.code() == ErrorCode::Limit => {
                self.has_tutor = false;
                console.say(&format!("The tutor cannot help here: {error}."))?;
                return Ok(true);
            }
            _ => return Ok(true),
        }
        let stands = console.confirm_in_game("Play it anyway")?;
        if !stands && let Ok(Some(result)) = learn::prevented(&*self.game, action) {
            console.kept.add_result(result);
        }
        Ok(stands)
    }
}
