#pragma once

#include "core/base/result.h"
#include "core/piece/fields.h"

#include <QJsonValue>

namespace hexlens {

/// One thing that a designer can set in a trait or a component. Orders, `diff` and the window's form all go
/// by these.
struct FormField {
    struct Choice {
        QString value;
        QString title{}; ///< empty if the value speaks for itself

        bool operator==(const Choice&) const = default;
    };

    QString name;
    QString title;
    FieldType type = FieldType::Text;
    QString value{}; ///< as it is stored
    QList<Choice> choices{};
    bool isHidden = false;     ///< orders may set it, but other fields tell the same more plainly
    bool isVassalsOwn = false; ///< the module leaves it out, and VASSAL has words of its own for it

    /// As a person would type it: `Ctrl+F` for `70,130`.
    QString typedValue() const;
    /// What to store for a value that was typed, or that is in its stored form already.
    Result<QString> accept(const QJsonValue& typed) const;

    bool operator==(const FormField&) const = default;
};

using Form = QList<FormField>;

/// In any letter case.
Result<FormField> findField(const Form& form, const QString& name);

/// A key in its stored form, from `Ctrl+F`, from `70,130`, or from the name of a named key.
Result<QString> storedKey(const QString& typed);

} // namespace hexlens
