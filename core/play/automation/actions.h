#pragma once

#include "core/play/automation/automation.h"

/// One function for each action in play. Each returns the edit's title.
namespace hexlens {

Result<QString> perform(Automation& play, const action::Choose& action);
Result<QString> perform(Automation& play, const action::Drag& action);
Result<QString> perform(Automation& play, const action::Draw& action);
Result<QString> perform(Automation& play, const action::Press& action);
Result<QString> perform(Automation& play, const action::Join& action);
Result<QString> perform(Automation& play, const action::Start& action);
Result<QString> perform(Automation& play, const action::SetOption& action);
Result<QString> perform(Automation& play, const action::LoadDeck& action);
Result<QString> perform(Automation& play, const action::SaveDeck& action);
Result<QString> perform(Automation& play, const order::Add& action);
Result<QString> perform(Automation& play, const order::Restack& action);
Result<QString> perform(Automation& play, const order::SetTurn& action);

} // namespace hexlens
