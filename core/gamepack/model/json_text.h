#pragma once

#include "core/base/result.h"

#include <QJsonValue>

namespace hexlens::pack {

/// An object. An error gives the line; a key that one object has twice is an error too.
Result<QJsonObject> parseJsonObject(const QString& text);
QString compactJson(const QJsonValue& json);
/// For people to edit: what fits on a line stays on one, and names come first.
QString readableJson(const QJsonValue& json);

} // namespace hexlens::pack
