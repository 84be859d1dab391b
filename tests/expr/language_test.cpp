#include "tests/expr/cases.h"
#include "tests/expr/sample_scope.h"

namespace hexlens::test {

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void operators_data();
    void operators()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(outcomeOf(u"{%1}"_s.arg(text)), expected);
    }

    void conversions_data();
    void conversions()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(outcomeOf(u"{%1}"_s.arg(text)), expected);
    }

    void methods_data();
    void methods()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(outcomeOf(u"{%1}"_s.arg(text)), expected);
    }

    void regularExpressions_data();
    void regularExpressions()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        QCOMPARE(outcomeOf(u"{%1}"_s.arg(text)), expected);
    }

    void failures_data();
    void failures()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, expected);
        const QString message = errorOf(Format(u"{%1}"_s.arg(text)).evaluate(SampleScope()));
        VERIFY_CONTAINS(message, expected);
    }
};

// The tables stand outside the class, since raw strings confuse moc.

void LanguageTest::operators_data()
{
    addCaseColumns();
    addCase("1+2*3-4/2", "5");
    addCase("10-3-2", "5");
    addCase("1|6^3&2<<1>>1", "5");
    addCase("1<2==t&&!false||1/0==0", "true");
    addCase("false&&1/0==0||t", "true");
    addCase("n>9?1:n>4?2:1/0", "2");
    addCase("t?false?1:2:3", "2");
    addCase("n @gteq 5 @and n @lt 6", "true");
    addCase("-7%3", "-1");
    addCase("2147483647+1", "-2147483648");
    addCase("Integer.MIN_VALUE/-1", "-2147483648");
    addCase("Integer.MIN_VALUE%-1", "0");
    addCase("-Integer.MIN_VALUE", "-2147483648");
    addCase("9223372036854775807L*2", "-2");
    addCase("1<<33", "2");
    addCase("-8>>>-2", "3");
    addCase("(~n)", "-6");
    addCase("010+0x10+'a'", "121");
    addCase("f/9", "0.16666667");
    addCase("5.5%2+1e-1", "1.6");
    addCase("0.0/0!=0.0/0", "true");
    addCase("0.0/0>=0", "false");
    addCase("(int)1e30", "2147483647");
    addCase("(long)(0.0/0)", "0");
    addCase("(byte)200+(short)65537", "-55");
    addCase("(char)98+(String)s", "babc");
    addCase(R"("\t\101\u00e9\\".length() /* four */;)", "4");
    addCase(R"(x="Red")", "Red");
}

void LanguageTest::conversions_data()
{
    addCaseColumns();
    addCase("z+1", "8");
    addCase("big+1", "30000000001");
    addCase(R"(1+2+"a"+1+2)", "3a12");
    addCase("t+1", "true1");
    addCase("e+1+1", "2");
    addCase(R"(""+n+n)", "10");
    addCase("e+e", "");
    addCase(R"(e==0&&e<1&&e!="0"&&e!=false)", "true");
    addCase(R"(n=="5"&&t=="true"&&n>"10"&&s>3)", "true");
    addCase("z+z.length()", "0073");
    addCase("$n$*2", "10");
    addCase(R"(GetProperty("z")+1)", "8");
    addCase(R"(GetLocalizedProperty("f")+1)", "1.51");
    addCase(R"(GetString("z")+GetString("e"))", "007");
    addCase("If(t,n,s)*2", "10");
    addCase(R"(Alert("a")+Audit("b",t)+Sleep(1))", "");
    addCase(R"(Echo(n,f,"{a}",t))", "5|1.5|{a}|true");
    addCase(R"(Echo("07")+1)", "8");
}

void LanguageTest::methods_data()
{
    addCaseColumns();
    addCase("s.substring(1).toUpperCase()+s.substring(1,1)", "BC");
    addCase(R"(s.indexOf('c')+s.indexOf("a",-1)+s.indexOf("a",9))", "1");
    addCase(R"("abab".lastIndexOf("ab")*10+"abab".lastIndexOf("ab",1))", "20");
    addCase(R"(e.contains("")&&e.startsWith(s.substring(3))&&e.endsWith("")&&e.matches(""))", "true");
    addCase(R"(s.startsWith("bc",1)&&s.endsWith("bc")&&!s.endsWith("zabc"))", "true");
    addCase(R"(s.compareTo("abe")+s.compareToIgnoreCase("A"))", "0");
    addCase(R"(n.equals(5)||!GetProperty("n").equals(5))", "false");
    addCase(R"(" a ".strip().repeat(2).concat(" b ".trim()))", "aab");
    addCase(R"(s.length()+":"+s.charAt(1))", "3:b");
    addCase("s.hashCode()", "96354");
    addCase(R"(s.replace("","-")+e.replace("","+")+"a.a".replace('.','$'))", "-a-b-c-+a$a");
    addCase(R"(String.format("%03d|%-4s|%,.2f|%X%%",-n,s,1234.005,255))", "-05|abc |1,234.01|FF%");
    addCase(R"(String.format("%.0f %5.1f",9.5,f))", "10   1.5");
    addCase(R"(Math.max(n,f)+" "+Math.abs(-n)+" "+Math.pow(2,3))", "5.0 5 8.0");
    addCase("Math.round(-2.5)+Math.round(0.49999999999999994)", "-2");
    addCase(R"(Math.floorDiv(-7,2)+" "+Math.floorMod(7,-2))", "-4 -1");
    addCase(R"(Integer.parseInt("-12")+Integer.parseInt("ff",16)+Long.parseLong("1"))", "244");
    addCase(R"(Double.parseDouble("2.5")+String.valueOf(Boolean.parseBoolean("TRUE")))", "2.5true");
}

void LanguageTest::regularExpressions_data()
{
    addCaseColumns();
    addCase(R"(s=~"a|abc"&&s!~"b"&&n=~"\\d"&&s=~s)", "true");
    addCase(R"(s=~"\\p{Lower}[\\p{Alpha}]\\u0063")", "true");
    addCase(R"("a.("=~"a\\Q.(")", "true");
    addCase(R"~(s.replaceAll("(a)(?<x>b)","${x}$1\\$$10"))~", "ba$a0c");
    addCase(R"(s.replaceAll("b*","-"))", "-a--c-");
    addCase(R"(s.replaceFirst("[a-c]",""))", "bc");
    addCase(R"("aaa".replaceAll("^a","b"))", "baa");
    addCase(R"("a,b,,".split(",").length+"a,b,,".split(",",-1).length)", "6");
    addCase(R"("a,b,c".split(",",2)[1])", "b,c");
    addCase(R"("abc".split("")[0]+"".split(",").length)", "a1");
    // VASSAL gives up silently here.
    addCase(R"("x"+(s=~"a)(b"))", "");
}

void LanguageTest::failures_data()
{
    addCaseColumns();
    addCase("1/0", "Division by zero");
    addCase("If(t,1,1%0)", "Division by zero");
    addCase("Math.floorMod(1,0)", "Division by zero");
    addCase(R"("5"*2)", R"(* cannot be applied to "5" and 2)");
    addCase("e*f", "* cannot");
    addCase("t^t", "^ cannot");
    addCase("e&&t", "&& cannot");
    addCase("f<<1", "<< cannot");
    addCase("!e", "! cannot");
    addCase("n?1:2", "neither true nor false");
    addCase("(int)s", "cannot be cast to int");
    addCase("Integer.parseInt(n)", "Integer.parseInt() cannot be applied to 5");
    addCase(R"(Integer.parseInt("0x1",16))", "not a valid number");
    addCase("s.contains(t)", ".contains() cannot be applied to true");
    addCase("s.substring(4)", "Position 4");
    addCase("s.trim(1)", "wrong number of arguments");
    addCase(R"(s.split(",")[0])", R"(GetString("s"))");
    addCase(R"("a".split(",")[1])", "no element 1");
    addCase(R"("a".split(","))", "array");
    addCase("n[0]", "not an array");
    addCase(R"(s.replaceAll("(",""))", "cannot be read as a regular expression");
    addCase(R"(s.replaceAll("a","$1"))", "names no group");
    addCase(R"(s=~"[a-z[0-9]]+")", "class inside another");
    addCase(R"(s=~"\\p{InGreek}")", "InGreek");
    addCase(R"(String.format("%d",f))", "%d is not supported");
    addCase("System.exit(0)", "System.exit is not supported");
    addCase(R"("a".getClass())", ".getClass is not supported");
    addCase("new Object()", "new Object is not supported");
    addCase("s instanceof String", "instanceof is not supported");
    addCase("s==null", "null is not supported");
    addCase("n++", "++ is not supported");
    addCase("n=s", "Assignment");
    addCase("Random(6)", "Random is not supported here");
    addCase("~n", "cannot start with ~");
    addCase("(n", ") is missing");
    addCase("n+", "ends too early");
    addCase("n n", "n is not expected");
    addCase(R"("a)", R"(closing " is missing)");
    addCase(R"("\d"+1)", R"(\d is not a valid escape)");
    addCase("09+1", "09 is not a valid number");
    addCase("1 /* a", "comment");
}

HEXLENS_TEST(LanguageTest, language)

} // namespace hexlens::test

#include "language_test.moc"
