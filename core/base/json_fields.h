#pragma once

#include "core/base/result.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hexlens {

/// Reads the fields of one JSON object: an order, an entry of a game pack, or a call's arguments.
/// A fault is noted and reading goes on, so that a whole object reads as one expression. Null counts as
/// absent, and numbers and flags may stand in quotes, as spreadsheets, shells and models give them.
class JsonFields {
public:
    enum class Texts : std::uint8_t {
        AsTyped,
        Tidied, ///< with single spaces and in one Unicode form, for names that are compared
    };

    struct Fault {
        enum class Kind : std::uint8_t { Wrong, Unknown, Missing };

        Kind kind;
        QString key;
        QString message;
    };

    explicit JsonFields(QJsonObject json, Texts texts = Texts::AsTyped)
        : m_json(std::move(json)), m_texts(texts)
    {
    }

    bool has(const char* key);
    QJsonValue value(const char* key);
    /// A blank text counts as missing.
    void require(std::initializer_list<const char*> keys);

    QString text(const char* key) { return has(key) ? textOf(value(key), keyText(key)) : QString(); }
    /// It must be there, but may be empty.
    QString neededText(const char* key);
    QString textOf(const QJsonValue& json, const QString& key);
    /// A list, or one text for a list of one.
    QStringList texts(const char* key)
    {
        return has(key) ? textsOf(value(key), keyText(key)) : QStringList();
    }
    QStringList textsOf(const QJsonValue& json, const QString& key);
    double number(const char* key, double fallback = 0);
    int wholeNumber(const char* key, int fallback = 0);
    bool flag(const char* key, bool fallback = false);
    /// The index of the field's word, or 0 without the field.
    qsizetype choice(const char* key, const QStringList& words);
    QJsonObject object(const char* key);
    QJsonArray array(const char* key);

    void refuse(const QString& key, const QString& message);
    void refuseAsMissing(const char* key, const QString& hint = {});
    /// Refuses the fields that nobody has asked for. Any object may have a `comment`.
    void refuseUnasked();
    const QList<Fault>& faults() const { return m_faults; }
    /// Ends the reading, and fails with the fault that is likeliest to be the cause of the others.
    Result<void> check();

protected:
    static QString keyText(const char* key) { return QString::fromLatin1(key); }

private:
    std::optional<double> numberIn(const char* key);

    QJsonObject m_json;
    Texts m_texts;
    QStringList m_asked;
    QList<Fault> m_faults;
};

} // namespace hexlens
