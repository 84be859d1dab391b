#pragma once

#include "core/design/design.h"

namespace hexlens {

struct ModuleFault {
    Problem problem;
    QString what;    ///< the same for one fault, wherever it shows and however that place is renamed
    QString message; ///< it names the place
    const Element* element;
};

/// Doubled gpids, references to what is not there, and what keeps VASSAL from playing the module.
QList<ModuleFault> faultsOf(const ModuleSurvey& survey, const QList<const Element*>& withCdata);
/// The same for a module as its file has it, but for missing images and prototypes, of which `checkModule`
/// tells.
Diagnostics checkDesign(const Module::Pointer& module);

} // namespace hexlens
