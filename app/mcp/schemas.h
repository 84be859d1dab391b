#pragma once

#include "core/operations/arguments.h"

namespace hexlens {

QJsonObject schemaOf(const Parameter& parameter);
/// No field is required, since a page has only some of them, and an answer in text only `text`.
QJsonObject outputSchemaOf(const QString& tool);

} // namespace hexlens
