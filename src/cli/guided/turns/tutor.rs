//! The tutor, who warns before a costly choice.

use super::GuidedGame;
use crate::{
    base::{Action, ErrorCode},
    cli::guided::console::{Console, Stop},
    play::command::Play,
    protocol::reply::answer::Answer,
    study::practice::Exercise,
};

impl GuidedGame {
    /// Warns of a costly choice, and asks whether it stands.
    pub(super) fn tutor_allows(&mut self, play: Play, console: &mut Console) -> Result<bool, Stop> {
        let Some(action) = play.action() else {
            return Ok(true);
        };
        let is_forced = self.client.state().legal.len() < 2;
        // A person who is naming the faces has been warned when they chose to roll.
        let was_warned = self.wants_face && action == Action::Roll;
        if !self.has_tutor || is_forced || was_warned {
            return Ok(true);
        }
        match self.client.send(&format!("why {action}")) {
            Ok(Answer::Why(why)) if why.reason.warns => {
                console.say(&format!("Tutor: {}", why.in_full()))?;
            }
            Err(error) if error.code() == ErrorCode::Limit => {
                self.has_tutor = false;
                console.say(&format!("The tutor cannot help here: {error}."))?;
                return Ok(true);
            }
            _ => return Ok(true),
        }
        let stands = console.confirm_in_game("Play it anyway")?;
        if !stands {
            self.keep_for_practice(action, console);
        }
        Ok(stands)
    }

    /// In a game of two people, the mistake may be the guest's, so it is not kept.
    fn keep_for_practice(&self, action: Action, console: &mut Console) {
        let position = self.client.state().position;
        let rival = position.status().seat().other();
        if self.commentary.narrator.is_bot(rival)
            && let Ok(result) = Exercise::new(position, None).prevented(&action.to_string())
        {
            console.kept.add_result(result);
        }
    }
}
