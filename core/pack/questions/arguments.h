#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace hexlens::pack {

/// An option of a verb, an argument of a tool, and a field of a worked example.
struct Parameter {
    enum class Type : std::uint8_t { Text, Number, WholeNumber, Flag, Texts, Orders, Json };

    const char* name;
    Type type;
    QString description;
    bool isRequired = false;
    QStringList choices{};

    QJsonObject schema() const;
};

/// Values that fit their parameters. Numbers, flags and lists may also come as text, as a command line
/// and some models give them.
class Arguments {
public:
    static Result<Arguments> read(const QJsonObject& json, const QList<Parameter>& parameters);

    bool has(const char* name) const { return m_json.contains(QLatin1StringView(name)); }
    QJsonValue json(const char* name) const { return m_json[QLatin1StringView(name)]; }
    QString text(const char* name) const { return json(name).toString(); }
    QStringList texts(const char* name) const { return json(name).toVariant().toStringList(); }
    std::optional<double> number(const char* name) const
    {
        return has(name) ? std::optional(json(name).toDouble()) : std::nullopt;
    }
    int wholeNumber(const char* name, int fallback = 0) const { return json(name).toInt(fallback); }
    bool flag(const char* name) const { return json(name).toBool(); }

private:
    QJsonObject m_json;
};

} // namespace hexlens::pack
