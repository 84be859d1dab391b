#pragma once

#include "core/base/result.h"

/// How this folder fits together: it carries the lines of core/live over TCP. A `Server` runs a `Relay`, and
/// a `Link` keeps a `Table` connected. Both need a running event loop.
namespace hexlens::live {

constexpr quint16 usualPort = 5050;

struct Address {
    QString host;
    quint16 port = usualPort;

    /// `HOST`, `HOST:PORT` or `[IPv6]:PORT`, or the word `official`.
    static Result<Address> parse(const QString& text);
    static Address onThisComputer(quint16 port = usualPort) { return {u"127.0.0.1"_s, port}; }
    /// VASSAL's own server, which volunteers run.
    bool isOfficial() const;
    QString toString() const;
};

} // namespace hexlens::live
