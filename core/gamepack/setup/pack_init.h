#pragma once

#include "core/base/progress.h"
#include "core/gamepack/model/pack_folder.h"
#include "core/module/module.h"

namespace hexlens::pack {

/// Makes a pack, or brings one up to date. `module.json`, the contact sheets and the charts are written
/// anew; `pack.json`, `SKILL.md` and the rulebooks keep all that is in them. Returns what to tell the user.
Result<QString> initPack(const PackFolder& folder, const Module::Pointer& module,
                         const Progress& progress = {});

/// How to learn and play a game through Hexlens, for a language model.
QString skillText(const QString& game);

} // namespace hexlens::pack
