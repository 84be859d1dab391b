#pragma once

#include "core/base/json.h"
#include "core/base/typed_text.h"
#include "core/expr/format.h"

#include <QJsonValue>
#include <QMap>

#include <limits>

namespace hexlens::pack {

constexpr double impassable = std::numeric_limits<double>::infinity();
/// Three thirds of a point must make one.
constexpr double roundingSlack = 1e-6;

/// With no needless digits: `2`, `0.5`, `0.333`.
QString numberText(double number);

/// A number, a text, or an `{expression}`.
class Formula {
public:
    Formula() = default;
    static Result<Formula> read(const QJsonValue& json);

    bool isSet() const { return !m_source.isEmpty(); }
    bool isExpression() const { return m_expression.has_value(); }
    const QString& source() const { return m_source; }
    /// The properties and ratings that it reads.
    const QStringList& names() const { return m_names; }

    Result<QString> text(const Scope& scope) const;
    /// Also takes the word `impassable`.
    Result<double> number(const Scope& scope) const;

private:
    QString m_source;
    std::optional<Format> m_expression;
    QStringList m_names;
};

/// A test: an expression, or properties with the values that they must have. One that is not set accepts all.
class Selector {
public:
    Selector() = default;
    static Result<Selector> read(const QJsonValue& json);

    bool isSet() const { return m_test.isSet() || !m_values.isEmpty(); }
    QStringList names() const { return m_test.names() + m_values.keys(); }
    const QMap<QString, QStringList>& values() const { return m_values; }
    /// An expression that fails, as on a piece that lacks its properties, does not accept.
    bool accepts(const Scope& scope) const;

private:
    Formula m_test;
    QMap<QString, QStringList> m_values;
};

/// Movement points: one formula for all units, or one for each value of the rating `movement_class`.
class Cost {
public:
    Cost() = default;
    static Result<Cost> read(const QJsonValue& json);

    bool isSet() const { return !m_byClass.isEmpty(); }
    QStringList names() const;
    /// Such as `2`, or `foot 2, other 3`.
    QString source() const;
    /// 0 if it is not set.
    Result<double> of(const Scope& unit) const;

private:
    QMap<QString, Formula> m_byClass;
};

} // namespace hexlens::pack
