#include "core/base/typed_text.h"

#include <QRegularExpression>

namespace hexlens {

QString folded(const QString& name)
{
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

std::optional<double> parseNumber(QString text)
{
    static const QRegularExpression form(
        uR"(^([+-]?)(?:(\d{1,9}(?:\.\d+)?|\.\d+)|(?:(\d{1,9}) )?(\d{1,9})/([1-9]\d{0,8}))$)"_s);
    text.replace(u'−', u'-').replace(u'½', " 1/2"_L1).replace(u'⅓', " 1/3"_L1).replace(u'¼', " 1/4"_L1);
    const QRegularExpressionMatch parts = form.match(text.simplified());
    if (!parts.hasMatch())
        return std::nullopt;
    const double size =
        parts.hasCaptured(2)
            ? parts.captured(2).toDouble()
            : parts.captured(3).toDouble() + parts.captured(4).toDouble() / parts.captured(5).toDouble();
    return parts.captured(1) == u'-' ? -size : size;
}

} // namespace hexlens
