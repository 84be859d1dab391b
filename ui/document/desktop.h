#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

#include <functional>

namespace hexlens {

/// What the window asks of the system around it. The program fills these in; a test gives its own, or none.
struct Desktop {
    /// Answers with empty text if the keyring has no password.
    std::function<void(const std::function<void(const QString&)>& use)> readPassword{};
    /// Empty text takes the password out of the keyring.
    std::function<void(const QString& password, const std::function<void(bool isKept)>& done)> keepPassword{};
    /// One after the other, in place of whatever is playing.
    std::function<void(const QList<QByteArray>& clips)> playSounds{};
};

} // namespace hexlens
