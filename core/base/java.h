#pragma once

#include <QString>

#include <cstdint>
#include <optional>

/// Java's rules for numbers and text, where they differ from Qt's and decide what VASSAL does.
namespace hexlens::java {

/// `Integer.parseInt`: an optional sign and decimal digits that fit 32 bits, with no spaces.
std::optional<std::int32_t> parseInt(QStringView text);
/// `Double.parseDouble`, which allows surrounding spaces and a trailing `f` or `d`.
std::optional<double> parseDouble(QStringView text);

/// The shortest digits that read back, as `1.0` or `1.0E-4`.
QString toString(double value);
QString toString(float value);

/// A cast to `int`: towards zero, saturating, and 0 for NaN.
std::int32_t truncate(double value);
/// `Math.round`: halves go up.
std::int32_t round(double value);

/// `String.trim`, which removes control characters and spaces but no other white space.
QStringView trim(QStringView text);

} // namespace hexlens::java
