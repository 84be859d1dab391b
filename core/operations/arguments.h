#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace hexlens {

/// An option of a verb, an argument of a tool, and a field of a worked example.
struct Parameter {
    enum class Type : std::uint8_t {
        Text,
        Number,
        WholeNumber,
        Flag,
        Texts,    ///< a list, or one text with commas
        Repeated, ///< texts that may hold commas; an option that may be given several times
        Files,    ///< all of a verb's operands, or a tool's one file
        Words,    ///< a text, which a verb takes as its operands
        Step,     ///< a number, or `end`
        Orders,   ///< a list, which a verb reads from a file
        Json,
    };
    enum class Offer : std::uint8_t { ToBoth, ToVerb, ToTool };

    const char* name;
    Type type;
    QString description;
    bool isRequired = false;
    QStringList choices{};
    /// In a verb's help. It tells the shells what to offer: FILE, CSV, DIR, or choices as in `this|that`.
    QString valueName{};
    Offer offer = Offer::ToBoth;
    QString toolDescription{}; ///< if the verb's would not do for a tool

    Parameter only(Offer to) const;
    Parameter required() const;
    Parameter toldToTools(const QString& words) const;
};

Parameter flagParameter(const char* name, const QString& description);
Parameter textParameter(const char* name, const QString& description, const QString& valueName);

/// Values that fit their parameters.
class Arguments {
public:
    static Result<Arguments> read(QJsonObject json, const QList<Parameter>& parameters);

    bool has(const char* name) const { return m_json.contains(QLatin1StringView(name)); }
    QJsonValue json(const char* name) const { return m_json[QLatin1StringView(name)]; }
    QString text(const char* name, const QString& fallback = {}) const
    {
        return json(name).toString(fallback);
    }
    std::optional<QString> textIfGiven(const char* name) const
    {
        return has(name) ? std::optional(text(name)) : std::nullopt;
    }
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

} // namespace hexlens
