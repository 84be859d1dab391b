#pragma once

#include "core/operations/operation.h"

/// What the actions of the verb `pack` share.
namespace hexlens::pack {

Result<PackAndGame> subjectOf(Call& call);
VerbForm packVerb();
Parameter savedGameParameter();

} // namespace hexlens::pack
