#pragma once

#include "core/base/result.h"

#include <QByteArray>

namespace hexlens {

bool isXz(QByteArrayView bytes);
Result<QByteArray> unpackXz(QByteArrayView packed);
Result<QByteArray> packXz(QByteArrayView bytes);

} // namespace hexlens
