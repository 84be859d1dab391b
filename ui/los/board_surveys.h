#pragma once

#include "ui/los/sight_panel.h"

/// For board makers. Both run in the background, and list their lines in the panel.
namespace hexlens {

void listOneWayLines(const Desk& desk, const TerrainModel& terrain, SightPanel& panel);
/// The file takes the place of the game's board of the same name, or of its only board.
void listChangedLines(const Desk& desk, const TerrainModel& terrain, SightPanel& panel,
                      const QString& otherVersion);

} // namespace hexlens
