#include "app/manual/usage.h"

#include "core/base/text.h"

namespace hexlens::manual {

QStringList spellingsOf(const QCommandLineOption& option)
{
    QStringList spellings;
    for (const QString& name : option.names())
        spellings.append((name.size() == 1 ? "-"_L1 : "--"_L1) + name);
    return spellings;
}

Value valueOf(const QCommandLineOption& option)
{
    const QString name = option.valueName();
    if (name.isEmpty())
        return Value::None;
    if (name == "FILE"_L1 || name == "CSV"_L1)
        return Value::File;
    if (name == "DIR"_L1)
        return Value::Folder;
    return name.contains(u'|') ? Value::Choice : Value::Other;
}

QString choicesOf(const QCommandLineOption& option)
{
    return option.valueName().replace(u'|', u' ');
}

} // namespace hexlens::manual
