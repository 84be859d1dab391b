#pragma once

#include "core/game/timeline.h"
#include "core/module/module_library.h"

namespace hexlens {

/// What to open, as both programs' options give it.
struct OpenRequest {
    QString path;
    QString modulePath{}; ///< empty to find the module by its name
    QString setup{};      ///< one of a module's predefined set-ups
    bool allowsOtherModule = false;
};

struct OpenServices {
    ImageSizer sizer{};
    ModuleLibrary library{};
    Progress progress{};
};

/// An opened file with its module. A module alone opens as its starting position.
struct Game {
    enum class Kind : std::uint8_t { Save, Log, Module };

    Kind kind;
    Module::Pointer module;
    SaveFile save;
    Timeline timeline;
    /// Of opening and of the starting state. Each step has its own.
    Diagnostics diagnostics;

    static Result<Game> open(const OpenRequest& request, const OpenServices& services);
};

} // namespace hexlens
