#pragma once

#include "core/base/result.h"

namespace hexlens {

/// Deflating never shrinks anything more.
constexpr int bestDeflateRatio = 1032;

/// Fails if it would be larger than `mostBytes`.
Result<QByteArray> gunzip(const QByteArray& packed, qint64 mostBytes);
QByteArray gzip(const QByteArray& plain);

} // namespace hexlens
