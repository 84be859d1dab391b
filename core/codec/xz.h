#pragma once

#include "core/archive/salvage.h"

namespace hexlens {

bool isXz(QByteArrayView bytes);
/// Fails only past a limit.
Result<Remains> unpackXz(QByteArrayView packed);
Result<QByteArray> packXz(QByteArrayView bytes);

} // namespace hexlens
