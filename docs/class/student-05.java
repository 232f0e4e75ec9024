// Größe: a comment that is not ASCII. The course site has renamed this file.
package homework;

import java.util.Scanner;

public class Towers {
    static void hanoi(int n, int start, int goal, int spare) {
        if (n > 0) {
            hanoi(n - 1, start, spare, goal);
            System.out.println("Move from peg " + start + " to peg " + goal);
            hanoi(n - 1, spare, goal, start);
        }
    }

    public static void main(String[] args) {
        System.out.print("Enter the number of disks: ");
        hanoi(new Scanner(System.in).nextInt(), 1, 3, 2);
    }
}
