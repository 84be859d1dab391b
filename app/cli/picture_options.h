#pragma once

#include "app/cli/invocation.h"
#include "core/render/export.h"

/// The options of the verbs that draw a map.
namespace hexlens {

QList<QCommandLineOption> pictureOptions(const QString& mapDescription);
Result<ExportOptions> exportOptionsOf(Invocation& call);

} // namespace hexlens
