#pragma once

#include "app/cli/invocation.h"
#include "core/los/battlefield.h"

namespace hexlens::los {

QCommandLineOption boardOption();
QCommandLineOption nightOption();

/// Whether the verb has `nightOption`.
enum class Sky : std::uint8_t { Day, AsAsked };

/// Opens the call's game, or its `--board`. The last `endCount` arguments are ends, and no files.
Result<Battlefield> openField(Invocation& call, qsizetype endCount, Sky sky = Sky::AsAsked);
/// Another game or board archive, with the call's module, step and viewpoint.
Result<Battlefield> openOtherField(Invocation& call, const QString& path);

} // namespace hexlens::los
