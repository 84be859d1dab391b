#pragma once

#include "core/game/command.h"
#include "core/game/timeline.h"

// Chess clocks and the locks on scenario options. No state keeps them, so they are read from the commands.
namespace hexlens {

/// Each side's time up to that step.
QMap<QString, std::chrono::milliseconds> clockTimes(const Timeline& timeline, qsizetype step);
/// Sets a side's clock, which stands still.
command::Kept clockCommand(const QString& reportingSide, const QString& side, std::chrono::milliseconds time);
bool setsClock(const Step& step);

/// The name of whoever has locked each locked tab.
QMap<QString, QString> optionLocks(const Timeline& timeline, qsizetype step);
/// Without a player, it takes the lock off.
command::Kept lockCommand(const QString& tab, const std::optional<Player>& locker);

} // namespace hexlens
