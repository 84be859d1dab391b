#pragma once

#include <QCoreApplication>
#include <QString>

#include <concepts>

namespace hexlens {

using namespace Qt::StringLiterals;

/// The translation context of code that is not a QObject: `Tr::tr("…")`.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(hexlens::Tr)
};

/// A count as `tr` and Qt's item models take it.
constexpr int toInt(std::integral auto count)
{
    return static_cast<int>(count);
}

} // namespace hexlens
