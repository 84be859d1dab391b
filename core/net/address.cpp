#include "core/net/address.h"

#include <QUrl>

namespace hexlens::live {

Result<Address> Address::parse(const QString& text)
{
    const QString typed = text.trimmed();
    if (typed.compare("official"_L1, Qt::CaseInsensitive) == 0)
        return Address{u"game.vassalengine.org"_s};
    QUrl url;
    url.setAuthority(typed, QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty())
        return fail(Tr::tr("\"%1\" is not an address. Write a computer's name or number and a port, as in "
                           "192.168.1.20:5050.")
                        .arg(typed));
    return Address{url.host(), static_cast<quint16>(url.port(usualPort))};
}

bool Address::isOfficial() const
{
    return (u'.' + host + u'.').contains(".vassalengine.org."_L1, Qt::CaseInsensitive);
}

QString Address::toString() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

} // namespace hexlens::live
