#include "app/cli/terminal.h"

#include <QEventLoop>
#include <QJsonDocument>

#include <iostream>
#include <string>
#include <thread>

namespace hexlens {

QByteArray textForTerminal(QString text)
{
    std::ranges::replace_if(
        text,
        [](QChar character) {
            return character.category() == QChar::Other_Control && character != u'\n' && character != u'\t';
        },
        u' ');
    if (!text.isEmpty() && !text.endsWith(u'\n'))
        text += u'\n';
    return text.toUtf8();
}

/// JSON itself escapes only the controls below the space.
QByteArray jsonForTerminal(const QJsonObject& row)
{
    QByteArray line = QJsonDocument(row).toJson(QJsonDocument::Compact);
    if (!line.contains('\x7f') && !line.contains('\xc2'))
        return line;
    for (char16_t control = 0x7f; control < 0xa0; ++control)
        line.replace(QString(QChar(control)).toUtf8(), "\\u00" + QByteArray::number(control, 16));
    return line;
}

std::optional<QByteArray> nextInputLine()
{
    QEventLoop loop;
    std::string line;
    bool isRead = false;
    std::jthread reader([&] {
        isRead = !std::getline(std::cin, line).fail();
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec();
    reader.join();
    return isRead ? std::optional(QByteArray::fromStdString(line)) : std::nullopt;
}

} // namespace hexlens
