public class ReadNumber {
    public static void main(String[] args) {
        try {
            Integer.parseInt("3x");
        } catch (NumberFormatException error) {
            System.out.println(error);
        }
    }
}
