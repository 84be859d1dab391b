#pragma once

#include "core/base/result.h"

class QXmlStreamReader;

namespace hexlens {

/// Every reader of XML asks this first. It refuses a document that is too large, names an outside
/// entity, or would grow much by its own. Drawing programs do declare a few plain entities.
Result<void> checkXml(const QByteArray& xml);

/// The reader's error, with its line.
Error xmlError(const QXmlStreamReader& reader);

} // namespace hexlens
