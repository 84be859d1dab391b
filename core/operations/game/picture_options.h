#pragma once

#include "core/operations/operation.h"
#include "core/render/export.h"

/// The options of the verbs that draw a map.
namespace hexlens::operations {

QList<Parameter> pictureParameters(const QString& mapDescription);
Result<ExportOptions> exportOptionsOf(Call& call);

} // namespace hexlens::operations
