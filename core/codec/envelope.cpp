#include "core/codec/envelope.h"

#include "core/codec/xz.h"

#include <algorithm>
#include <array>

namespace hexlens {
namespace {

constexpr QByteArrayView hexHeader = "!VCSK";
constexpr QByteArrayView binaryHeader = "VOBS";
constexpr QByteArrayView bangBinaryHeader = "!VOBS";
constexpr unsigned notADigit = 0x100;

constexpr std::array<std::uint16_t, 256> digitValues = [] {
    std::array<std::uint16_t, 256> values{};
    values.fill(notADigit);
    for (std::uint16_t value = 0; value < 16; ++value) {
        values.at("0123456789abcdef"[value]) = value;
        values.at("0123456789ABCDEF"[value]) = value;
    }
    return values;
}();

/// At least `notADigit` if either character is no hex digit.
unsigned pairValue(const char* digits)
{
    return (unsigned{digitValues[static_cast<std::uint8_t>(digits[0])]} << 4U)
           | digitValues[static_cast<std::uint8_t>(digits[1])];
}

Error badDigit(const char* begin, const char* pair)
{
    const char* bad = digitValues[static_cast<std::uint8_t>(*pair)] == notADigit ? pair : pair + 1;
    return {Tr::tr("byte %1 is 0x%2, which is not a hex digit. The file is damaged.")
                .arg(bad - begin)
                .arg(QString::fromLatin1(QByteArray(1, *bad).toHex()))};
}

Unwrapped unwrapHex(QByteArray bytes)
{
    const qsizetype digits = bytes.size() - hexHeader.size();
    const Error halfPair{Tr::tr("the text ends in the middle of a hex pair. The file is cut short.")};
    if (digits < 2)
        return {{}, {{}, Soundness::CutShort}, halfPair};
    char* const begin = bytes.data();
    const char* in = begin + hexHeader.size();
    const char* const end = in + digits / 2 * 2;
    const QByteArrayView sample(in, std::min<qsizetype>(digits, 256));
    const bool isUpperCase =
        std::ranges::any_of(sample, [](char digit) { return digit >= 'A' && digit <= 'F'; });
    const unsigned key = pairValue(in);
    if (key >= notADigit)
        return {{}, {{}, Soundness::CutShort}, badDigit(begin, in)};

    char* out = begin;
    for (in += 2; in != end; in += 2) {
        const unsigned value = pairValue(in);
        if (value >= notADigit)
            break;
        *out++ = static_cast<char>(value ^ key);
    }
    std::optional<Error> fault;
    if (in != end)
        fault = badDigit(begin, in);
    else if (digits % 2 != 0)
        fault = halfPair;
    bytes.resize(out - begin);
    bytes.squeeze();
    return {{Envelope::Kind::Hex, static_cast<std::uint8_t>(key), isUpperCase},
            {std::move(bytes), fault ? Soundness::CutShort : Soundness::Whole},
            fault};
}

QByteArray wrapHex(const QByteArray& text, const Envelope& envelope)
{
    const std::string_view digits = envelope.isUpperCase ? "0123456789ABCDEF" : "0123456789abcdef";
    QByteArray stored(hexHeader.size() + 2 + 2 * text.size(), Qt::Uninitialized);
    char* out = std::ranges::copy(hexHeader, stored.data()).out;
    const auto put = [&out, digits, key = envelope.key](char byte) {
        const unsigned value = static_cast<std::uint8_t>(byte) ^ key;
        *out++ = digits[value / 16];
        *out++ = digits[value % 16];
    };
    put(0); // the key itself
    std::ranges::for_each(text, put);
    return stored;
}

QByteArray xored(QByteArray bytes, std::uint8_t key)
{
    for (char& byte : bytes)
        byte = static_cast<char>(byte ^ key);
    return bytes;
}

Unwrapped unwrapBinary(QByteArray bytes, Envelope::Kind kind, qsizetype headerSize)
{
    if (bytes.size() == headerSize)
        return {{kind},
                {{}, Soundness::CutShort},
                Error{Tr::tr("the text ends before its key. The file is cut short.")}};
    const auto key = static_cast<std::uint8_t>(bytes.at(headerSize));
    bytes.remove(0, headerSize + 1);
    return {{kind, key}, {xored(std::move(bytes), key)}};
}

Result<Unwrapped> unwrapXz(const QByteArray& bytes)
{
    Result<Remains> text = unpackXz(bytes);
    TRY(text);
    std::optional<Error> fault;
    if (text->soundness != Soundness::Whole)
        fault = {text->soundness == Soundness::CutShort ? Tr::tr("the XZ stream is cut short.")
                                                        : Tr::tr("the XZ stream is damaged.")};
    return Unwrapped{{Envelope::Kind::Xz}, std::move(*text), fault};
}

} // namespace

QString Envelope::name() const
{
    switch (kind) {
    case Kind::Plain: return u"plain"_s;
    case Kind::Hex: return u"!VCSK"_s;
    case Kind::Binary:
    case Kind::BangBinary: return u"VOBS"_s;
    case Kind::Xz: return u"XZ"_s;
    }
    Q_UNREACHABLE();
}

Result<Unwrapped> unwrap(QByteArray stored)
{
    if (stored.startsWith(hexHeader))
        return unwrapHex(std::move(stored));
    if (stored.startsWith(binaryHeader))
        return unwrapBinary(std::move(stored), Envelope::Kind::Binary, binaryHeader.size());
    if (stored.startsWith(bangBinaryHeader))
        return unwrapBinary(std::move(stored), Envelope::Kind::BangBinary, bangBinaryHeader.size());
    if (isXz(stored))
        return unwrapXz(stored);
    return Unwrapped{{Envelope::Kind::Plain}, {std::move(stored)}};
}

Result<QByteArray> wrap(const QByteArray& text, const Envelope& envelope)
{
    const auto keyed = [&] { return xored(text, envelope.key).prepend(static_cast<char>(envelope.key)); };
    switch (envelope.kind) {
    case Envelope::Kind::Plain: return text;
    case Envelope::Kind::Hex: return wrapHex(text, envelope);
    case Envelope::Kind::Binary: return keyed().prepend(binaryHeader);
    case Envelope::Kind::BangBinary: return keyed().prepend(bangBinaryHeader);
    case Envelope::Kind::Xz: return packXz(text);
    }
    Q_UNREACHABLE();
}

} // namespace hexlens
